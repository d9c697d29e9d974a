import type { IDBPTransaction, StoreNames } from 'idb';
import { compareEvents, type EventPlace, type ProgressEvent } from '../../engine/progress/event';
import type { OrderKey, PackKey, Schema } from './stores';

// IndexedDB is slow for each record, so a guest's import is stored as a few long texts, which are
// called packs. An account's events are stored singly, because they are synced singly.

const EVENTS_PER_READ = 5000;

export type Transaction<Mode extends IDBTransactionMode = 'readonly' | 'readwrite'> =
  IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

/** A projection without a checkpoint reads an import as soon as it is stored, so its events are kept for this long. */
const KEPT_MS = 30_000;
const justStored = new Map<string, readonly ProgressEvent[]>();

/** Stores consecutive copies of one import as one pack. */
export async function putPack(
  transaction: Transaction<'readwrite'>,
  events: readonly ProgressEvent[],
): Promise<void> {
  const { device, seq, at } = events.at(-1)!;
  const key: PackKey = [device, seq, events[0]!.at, at];
  justStored.set(key.join(), events);
  setTimeout(() => justStored.delete(key.join()), KEPT_MS);
  await transaction.objectStore('packs').put(JSON.stringify(events), key);
}

export function packsOfImport(importId: string): IDBKeyRange {
  return IDBKeyRange.bound([importId], [importId, Infinity]);
}

/** Gives the place of each pack's last event. */
export async function lastOfEachPack(transaction: Transaction): Promise<EventPlace[]> {
  return (await packKeys(transaction)).map(lastOf);
}

/** Reads the single events and the packed ones that sort after a key, in order, some at a time. */
export async function* readInOrder(
  transaction: Transaction,
  after: OrderKey,
): AsyncGenerator<ProgressEvent[]> {
  const [at, device, seq] = after;
  const start = { at, device, seq };
  const packs = (await packKeys(transaction))
    .filter((key) => compareEvents(lastOf(key), start) > 0)
    .sort((a, b) => a[2] - b[2]);
  const singles = transaction.objectStore('events').index('order');
  let lastSingle: OrderKey | undefined = after;
  let waiting: ProgressEvent[] = [];
  while (lastSingle || packs[0]) {
    let read: ProgressEvent[];
    if (lastSingle && lastSingle[0] <= (packs[0]?.[2] ?? Infinity)) {
      read = await singles.getAll(IDBKeyRange.lowerBound(lastSingle, true), EVENTS_PER_READ);
      const last = read[EVENTS_PER_READ - 1];
      lastSingle = last && [last.at, last.device, last.seq];
    } else {
      const packed = await readPack(transaction, packs.shift()!);
      read = packed.filter((event) => compareEvents(event, start) > 0);
    }
    // Nothing that is still unread is earlier than this.
    const unreadFrom = Math.min(lastSingle?.[0] ?? Infinity, packs[0]?.[2] ?? Infinity);
    const events = waiting.concat(read).sort(compareEvents);
    waiting = events.filter((event) => event.at >= unreadFrom);
    yield events.slice(0, events.length - waiting.length);
  }
}

async function readPack(transaction: Transaction, key: PackKey): Promise<readonly ProgressEvent[]> {
  const kept = justStored.get(key.join());
  return (
    kept ?? (JSON.parse((await transaction.objectStore('packs').get(key))!) as ProgressEvent[])
  );
}

function lastOf([device, seq, , at]: PackKey): EventPlace {
  return { at, device, seq };
}

export async function packKeys(transaction: Transaction): Promise<PackKey[]> {
  return transaction.objectStoreNames.contains('packs')
    ? transaction.objectStore('packs').getAllKeys()
    : [];
}
