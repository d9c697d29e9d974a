import { useLayoutEffect } from 'preact/hooks';
import { holdPlayer } from '../client/player-change';

/** Keeps a game or a result on the screen, even if the server ends the player's session. */
export function usePlayerHold(isHeld = true): void {
  useLayoutEffect(() => (isHeld ? holdPlayer() : undefined), [isHeld]);
}
