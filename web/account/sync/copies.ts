import { DAY_MS } from '../../../engine/core/time';
import { keptAccounts, owner, ownKey } from '../../client/account';
import { deleteDatabase, withDatabase } from '../../client/database';
import { listLocal, readLocal, removeLocal, writeLocal } from '../../client/local-store';
import { unsavedLists } from '../../client/own-lists';
import { recoverNotes, unsavedOf } from '../../client/progress';
import { countUnsynced } from './exchange';
import { recordSettings } from './settings';

// This browser's copies of accounts.

/** Under `ownKey`: when the copy was sealed. */
const SEALED_KEY = 'sealed';
const SEALED_DAYS = 90;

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
 * Keeps a copy, out of sight, for when its player signs in here again. A server that has ended a
 * session may have been restored from a backup, and then nothing is sure to be synced.
 */
export function seal(id: string): void {
  const key = ownKey(id, SEALED_KEY);
  if (readLocal(key) === null) writeLocal(key, String(Date.now()));
}

export function unseal(id: string): void {
  removeLocal(ownKey(id, SEALED_KEY));
}

/** For those whose session ended without their signing out. */
export async function eraseSpareCopies(): Promise<void> {
  for (const id of keptAccounts()) {
    const isSpare = (): boolean => id !== owner.peek();
    if (isSpare() && !(await isWorthKeeping(id)) && isSpare()) await eraseCopy(id);
  }
}

async function isWorthKeeping(id: string): Promise<boolean> {
  if ((await unsyncedOf(id)) > 0) seal(id);
  const sealedAt = readLocal(ownKey(id, SEALED_KEY));
  return sealedAt !== null && Date.now() - Number(sealedAt) < SEALED_DAYS * DAY_MS;
}
