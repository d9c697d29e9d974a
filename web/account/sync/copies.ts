import { keptAccounts, owner, ownKey } from '../../client/account';
import { deleteDatabase, withDatabase } from '../../client/database';
import { listLocal, removeLocal } from '../../client/local-store';
import { unsavedLists } from '../../client/own-lists';
import { recoverNotes, unsavedOf } from '../../client/progress';
import { countUnsynced } from './exchange';
import { recordSettings } from './settings';

// This browser's copies of accounts.

/** How many things would be lost with the copy. */
export async function unsyncedOf(id: string): Promise<number> {
  await recoverNotes(id);
  await recordSettings(id);
  const stored = (await withDatabase(countUnsynced, id)) ?? 0;
  return stored + unsavedOf(id).length + unsavedLists(id).size;
}

export async function eraseCopy(id: string): Promise<void> {
  await deleteDatabase(id);
  for (const key of listLocal(ownKey(id, ''))) removeLocal(key);
}

/**
 * For those whose session ended without their signing out. A copy that holds anything unsynced
 * stays, out of sight, until its player signs in here again.
 */
export async function eraseSpareCopies(): Promise<void> {
  for (const id of keptAccounts()) {
    const isSpare = (): boolean => id !== owner.peek();
    if (isSpare() && (await unsyncedOf(id)) === 0 && isSpare()) await eraseCopy(id);
  }
}
