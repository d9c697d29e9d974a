// This cache holds the packs, the parts of the vocabulary and the class lists that have been opened,
// so that they work offline.

import type { DBSchema } from 'idb';
import { DAY_MS } from '../../engine/core/time';
import { CacheDatabase } from './cache-database';
import { Failure } from './failure';
import { fetchedOrCached } from './fetched-or-cached';

/** If there is a copy, the server is waited for only this long. */
export const SERVER_WAIT_MS = 2000;

export interface Copy<T> {
  readonly at: number;
  readonly value: T;
}

interface Schema extends DBSchema {
  copies: { key: string; value: Copy<unknown> };
}

const WORDS = new CacheDatabase<Schema>('cybertyper.words', ['copies']);
/** These are the copies that this page has used. They also serve where storage is blocked. */
const used = new Map<string, Copy<unknown>>();

export async function readCopy<T>(key: string): Promise<Copy<T> | undefined> {
  const copy = used.get(key) ?? (await WORDS.use((database) => database.get('copies', key)));
  if (copy) used.set(key, copy);
  return copy as Copy<T> | undefined;
}

export async function writeCopies(
  values: readonly (readonly [key: string, value: unknown])[],
): Promise<void> {
  for (const [key, value] of values) used.set(key, { at: Date.now(), value });
  await WORDS.use((database) => {
    const { store, done } = database.transaction('copies', 'readwrite');
    return Promise.all([...values.map(([key]) => store.put(used.get(key)!, key)), done]);
  });
}

export async function dropCopies(keyStart: string): Promise<void> {
  for (const key of used.keys()) if (key.startsWith(keyStart)) used.delete(key);
  await WORDS.use((database) =>
    database.delete('copies', IDBKeyRange.bound(keyStart, `${keyStart}\uffff`)),
  );
}

/** The vocabulary changes only with a release or a correction, so a copy serves for a day. */
export function isFresh(copy: Copy<unknown> | undefined): boolean {
  return copy !== undefined && Math.abs(Date.now() - copy.at) < DAY_MS;
}

/** Fetches a value and keeps a copy. If the server is unreachable or slow, it gives the last copy. */
export function fetchAndKeep<T>(key: string, fetchValue: () => Promise<T>): Promise<T> {
  const fetching = fetchValue().then(async (value) => {
    // A network's sign-in page may answer anything.
    if (typeof value !== 'object') throw new Failure('unreachable');
    await writeCopies([[key, value]]);
    return value;
  });
  return fetchedOrCached(fetching, async () => (await readCopy<T>(key))?.value, SERVER_WAIT_MS);
}
