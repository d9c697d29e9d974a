import { useLayoutEffect } from 'preact/hooks';
import type { AutosavedGame } from '../client/autosaved-game';
import type { InPlay } from '../client/saved-game-store';
import { belongsToIme, isForControl } from './keys';
import { usePlayerHold } from './use-player-hold';

/**
 * While a game is on the screen it is saved as it goes, its player is held, and it hears every key that
 * nothing else wants.
 */
export function useOpenGame(
  autosaved: Pick<AutosavedGame<InPlay>, 'open'>,
  onKey: (event: KeyboardEvent) => void,
): void {
  usePlayerHold();
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const hear = (event: KeyboardEvent): void => {
      if (!belongsToIme(event) && !isForControl(event)) onKey(event);
    };
    autosaved.open(listeners.signal);
    window.addEventListener('keydown', hear, { signal: listeners.signal });
    return (): void => listeners.abort();
  }, [autosaved]);
}
