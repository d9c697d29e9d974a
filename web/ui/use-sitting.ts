import { useLayoutEffect } from 'preact/hooks';
import type { InPlay } from '../client/game-slot';
import type { Sitting } from '../client/sitting';
import { belongsToIme, isForControl } from './keys';
import { usePlayerHold } from './use-player-hold';

/**
 * While a game is on the screen its sitting is open, its player is held, and it hears every key that
 * nothing else wants.
 */
export function useSitting(
  sitting: Pick<Sitting<InPlay>, 'open'>,
  onKey: (event: KeyboardEvent) => void,
): void {
  usePlayerHold();
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const hear = (event: KeyboardEvent): void => {
      if (!belongsToIme(event) && !isForControl(event)) onKey(event);
    };
    sitting.open(listeners.signal);
    window.addEventListener('keydown', hear, { signal: listeners.signal });
    return (): void => listeners.abort();
  }, [sitting]);
}
