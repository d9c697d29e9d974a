import { useLayoutEffect } from 'preact/hooks';
import type { AutosavedGame } from '../client/autosaved-game';
import type { InPlay } from '../client/saved-game-store';
import { belongsToIme, isForControl } from './keys';
import { usePlayerHold } from './use-player-hold';

/**
 * While a game is on the screen, this hook autosaves it, holds its player (see `isPlayerHeld`), and
 * passes it every key press that nothing else uses.
 */
export function useOpenGame(
  autosaved: Pick<AutosavedGame<InPlay>, 'open'> | undefined,
  onKey: (event: KeyboardEvent) => void,
): void {
  usePlayerHold();
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const passKey = (event: KeyboardEvent): void => {
      if (!belongsToIme(event) && !isForControl(event)) onKey(event);
    };
    autosaved?.open(listeners.signal);
    window.addEventListener('keydown', passKey, { signal: listeners.signal });
    return (): void => listeners.abort();
  }, [autosaved]);
}
