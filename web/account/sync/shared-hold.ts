import { MINUTE_MS } from '../../../engine/core/time';
import { randomId } from '../../client/database';
import { listLocal, readJson, removeLocal, writeJson } from '../../client/local-store';
import { isPlayerHeld } from '../../client/player-change';

// A session is left in all tabs at once, so an idle tab must know of a game in another.

const KEY_START = 'held.';
const VERSION = 1;
/** A tab that has crashed cannot take its note back. */
const MAX_HOLD_MS = 120 * MINUTE_MS;

/** Keeps a note in storage for as long as this tab holds the player. */
export function shareHold(): void {
  const key = KEY_START + randomId();
  const note = (): void => {
    if (isPlayerHeld.peek()) writeJson(key, VERSION, { at: Date.now() });
    else removeLocal(key);
  };
  isPlayerHeld.subscribe(note);
  window.addEventListener('pagehide', () => removeLocal(key));
  window.addEventListener('pageshow', note);
}

export function isHeldInAnyTab(): boolean {
  for (const key of listLocal(KEY_START)) {
    const at = readJson<{ at: number }>(key, VERSION)?.at ?? 0;
    if (Math.abs(Date.now() - at) > MAX_HOLD_MS) removeLocal(key);
  }
  return listLocal(KEY_START).length > 0;
}
