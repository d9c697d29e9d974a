import { GUEST, type Owner, ownKey } from '../client/account';
import { listLocal, removeLocal, writeLocal } from '../client/local-store';

// A guest's browser remembers the id of each run that it hands in. When the guest keeps their
// progress in an account, those scores become the account's, and are deleted with it.

/** The run's id follows. The number is the version. */
const KEY_START = 'score.1.';

export function noteGuestScore(runId: string, who: Owner = GUEST): boolean {
  return writeLocal(ownKey(who, KEY_START + runId), '');
}

export function guestScoresOf(who: Owner): string[] {
  const start = ownKey(who, KEY_START);
  return listLocal(start).map((key) => key.slice(start.length));
}

export function forgetGuestScore(runId: string, who: Owner): void {
  removeLocal(ownKey(who, KEY_START + runId));
}
