import { type ComponentType, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';

/** The shell provides the top bar, because it knows every game. A screen only says where it goes. */
export const TopBarContext = createContext<ComponentType>(() => null);

export function TopBarSlot(): JSX.Element {
  const TopBar = useContext(TopBarContext);
  return <TopBar />;
}
