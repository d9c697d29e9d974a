import { useLayoutEffect } from 'preact/hooks';
import { holdPlayer } from '../client/player-change';

/** For a game or a result: it stays on the screen although the server ends the player's session. */
export function usePlayerHold(): void {
  useLayoutEffect(holdPlayer, []);
}
