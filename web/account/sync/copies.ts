import { DAY_MS } from '../../../engine/core/time';
import { MAX_ASKED_ACCOUNTS } from '../../../engine/player/session';
import { owner, ownerKey, storedAccountIds } from '../../client/account';
import { deleteDatabase, HAS_DATABASE_KEY, withDatabase } from '../../client/database';
import { workDraftsOf } from '../../client/drafts';
import { listLocal, readLocal, removeLocal, writeLocal } from '../../client/local-store';
import { unsavedLists } from '../../client/own-lists';
import { pendingEventsOf } from '../../client/pending-events';
import { storePendingEvents } from '../../client/progress';
import { dropCopies } from '../../client/word-cache';
import { guestScoresOf } from '../../leaderboard/guest-scores';
import { fetchMissingAccounts } from '../api';
import { countUnsynced } from './exchange';
import { recordGames } from './games';
import { isOnOffer, unmarkLost } from './lost-copies';
import { recordSettings } from './settings';

// A copy is all that this browser stores for one account. This module decides how long a copy is
// kept after its session has ended, and erases it.

/** Each account stores under this key when its copy was archived. */
const ARCHIVED_KEY = 'sealed';
const ARCHIVE_DAYS = 90;

/** The server has been asked about these accounts since the page was loaded. */
const askedAbout = new Set<string>();

/** Counts the changes that the server is not known to have. */
export async function countUnsyncedChanges(id: string): Promise<number> {
  await storePendingEvents(id);
  await recordSettings(id);
  await recordGames(id);
  const stored = (await withDatabase(countUnsynced, id)) ?? 0;
  return stored + pendingEventsOf(id).length + unsavedLists(id).size + guestScoresOf(id).length;
}

export async function eraseCopy(id: string): Promise<void> {
  // Work that is still running may create the database again, and then sets this mark again. So the
  // mark is removed first and not afterwards, because only the mark leads to the database.
  const mark = ownerKey(id, HAS_DATABASE_KEY);
  removeLocal(mark);
  await deleteDatabase(id);
  await dropCopies(ownerKey(id, ''));
  unsavedLists(id).clear();
  for (const key of listLocal(ownerKey(id, ''))) if (key !== mark) removeLocal(key);
}

/**
 * Marks a copy to be kept, hidden, until its player signs in here again. A server that has ended a
 * session may have been restored from a backup, so it may lack changes that were synced.
 */
export function archiveCopy(id: string): void {
  const key = ownerKey(id, ARCHIVED_KEY);
  if (readLocal(key) === null) writeLocal(key, String(Date.now()));
}

export function unarchiveCopy(id: string): void {
  removeLocal(ownerKey(id, ARCHIVED_KEY));
  unmarkLost(id);
}

/**
 * Erases the copies of accounts that are not signed in, unless they are worth keeping. Such copies
 * remain when a session ends without a sign-out.
 */
export async function eraseUnneededCopies(): Promise<void> {
  for (const id of storedAccountIds()) {
    const isSignedOut = (): boolean => id !== owner.peek();
    if (isSignedOut() && !(await isWorthKeeping(id)) && isSignedOut()) await eraseCopy(id);
  }
}

/**
 * Asks the server about the accounts that have copies here. It erases the copies of deleted
 * accounts, and returns their number.
 */
export async function eraseDeletedCopies(): Promise<number> {
  const unasked = storedAccountIds().filter((id) => id !== owner.peek() && !askedAbout.has(id));
  const ids = unasked.slice(0, MAX_ASKED_ACCOUNTS);
  if (ids.length === 0) return 0;
  const { deleted, unknown } = await fetchMissingAccounts(ids);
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
  if ((await countUnsyncedChanges(id)) > 0 || workDraftsOf(id).length > 0) return true;
  const archivedAt = readLocal(ownerKey(id, ARCHIVED_KEY));
  return archivedAt !== null && Date.now() - Number(archivedAt) < ARCHIVE_DAYS * DAY_MS;
}
