import { type ComponentType, createContext } from 'preact';

/** The shell provides the links that say what to do next, because they lead to several games. */
export const NextStepsContext = createContext<ComponentType>(() => null);
