import { useLayoutEffect } from 'preact/hooks';

/** Calls `listen` when the component appears, with a signal that aborts when it goes. */
export function useListeners(listen: (signal: AbortSignal) => void): void {
  useLayoutEffect(() => {
    const listeners = new AbortController();
    listen(listeners.signal);
    return (): void => listeners.abort();
  }, []);
}
