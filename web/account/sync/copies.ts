import { DAY_MS } from '../../../engine/core/time';
import { MAX_ASKED_ACCOUNTS } from '../../../engine/player/session';
import { keptAccounts, owner, ownKey } from '../../client/account';
import { deleteDatabase, KEPT_KEY, withDatabase } from '../../client/database';
import { workDraftsOf } from '../../client/drafts';
import { listLocal, readLocal, removeLocal, writeLocal } from '../../client/local-store';
import { unsavedLists } from '../../client/own-lists';
import { pendingOf } from '../../client/pending-events';
import { recoverNotes } from '../../client/progress';
import { guestScoresOf } from '../../leaderboard/guest-scores';
import { fetchGone } from '../api';
import { countUnsynced } from './exchange';
import { recordGames } from './games';
import { isOnOffer, unmarkLost } from './lost-copies';
import { recordSettings } from './settings';

// This browser's copies of accounts.

/** Under `ownKey`: when the copy was sealed. */
const SEALED_KEY = 'sealed';
const SEALED_DAYS = 90;

/** The kept copies about which the server has been asked since the page was loaded. */
const askedAbout = new Set<string>();

/** How many changes the server is not known to have. */
export async function unsyncedOf(id: string): Promise<number> {
  await recoverNotes(id);
  await recordSettings(id);
  await recordGames(id);
  const stored = (await withDatabase(countUnsynced, id)) ?? 0;
  return stored + pendingOf(id).length + unsavedLists(id).size + guestScoresOf(id).length;
}

export async function eraseCopy(id: string): Promise<void> {
  // Work that is still under way may make the database again. It then sets this mark again too, and
  // the mark must stay, or nothing would find that database.
  const mark = ownKey(id, KEPT_KEY);
  removeLocal(mark);
  await deleteDatabase(id);
  unsavedLists(id).clear();
  for (const key of listLocal(ownKey(id, ''))) if (key !== mark) removeLocal(key);
}

/**
 * Keeps a copy, out of sight, for when its player signs in here again. A server that has ended a
 * session may have been restored from a backup, and then nothing is sure to be synced.
 */
export function seal(id: string): void {
  const key = ownKey(id, SEALED_KEY);
  if (readLocal(key) === null) writeLocal(key, String(Date.now()));
}

export function unseal(id: string): void {
  removeLocal(ownKey(id, SEALED_KEY));
  unmarkLost(id);
}

/** For those whose session ended without their signing out. */
export async function eraseSpareCopies(): Promise<void> {
  for (const id of keptAccounts()) {
    const isSpare = (): boolean => id !== owner.peek();
    if (isSpare() && !(await isWorthKeeping(id)) && isSpare()) await eraseCopy(id);
  }
}

/** Asks what has become of the kept copies' accounts. It erases the deleted ones, and counts them. */
export async function reviewCopies(): Promise<number> {
  const unasked = keptAccounts().filter((id) => id !== owner.peek() && !askedAbout.has(id));
  const ids = unasked.slice(0, MAX_ASKED_ACCOUNTS);
  if (ids.length === 0) return 0;
  const { deleted, unknown } = await fetchGone(ids);
  for (const id of ids) {
    askedAbout.add(id);
    if (deleted.includes(id)) await eraseCopy(id);
    else if (!unknown.includes(id)) unmarkLost(id);
  }
  return deleted.length;
}

/** Work that exists only here is kept for as long as its account is not known to be deleted. */
async function isWorthKeeping(id: string): Promise<boolean> {
  if (isOnOffer(id)) return true;
  if ((await unsyncedOf(id)) > 0 || workDraftsOf(id).length > 0) return true;
  const sealedAt = readLocal(ownKey(id, SEALED_KEY));
  return sealedAt !== null && Date.now() - Number(sealedAt) < SEALED_DAYS * DAY_MS;
}
