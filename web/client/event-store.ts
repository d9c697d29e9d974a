import { type IDBPTransaction, type StoreNames, unwrap } from 'idb';
import {
  compareEvents,
  dateAfter,
  type EventPlace,
  type ProgressEvent,
  type Projection,
} from '../../engine/progress/event';
import { type CountedState, countingOnce } from '../../engine/progress/repeats';
import { lastOfEachPack, readInOrder, type Transaction } from './event-packs';
import type { Database, EventKey, OrderKey, Schema } from './stores';

// This module keeps progress events in IndexedDB and derives projections from them. Each
// projection's state is stored as a checkpoint, so that only later events need to be read.

/** This key sorts before every event. */
const START: OrderKey = [-1, '', 0];

export type WriteTransaction = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

export type Projections<States> = { [Index in keyof States]: Projection<States[Index]> };

export function keyOf({ device, seq }: ProgressEvent): EventKey {
  return [device, seq];
}

/** Runs `work` in one transaction over all the stores, so every change is stored or none is. */
export async function write<T>(
  database: Database,
  work: (transaction: WriteTransaction) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
  // A transaction commits when it has no more requests, even if its work has thrown.
  const working = work(transaction).catch((error: unknown) => {
    abortIfOpen(transaction);
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

function abortIfOpen(transaction: WriteTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}

/**
 * Adds the events that are not stored yet, and returns their number. In an account's database they
 * are marked as not yet synced.
 */
export function append(database: Database, events: readonly ProgressEvent[]): Promise<number> {
  return write(database, (transaction) => addUnsynced(transaction, events));
}

/**
 * Works like `append` for events that this browser made, which must be in order. An event that has
 * a `clockAt` is dated so that it sorts after all the stored events.
 */
export function appendOwn(database: Database, events: readonly ProgressEvent[]): Promise<number> {
  return write(database, async (transaction) => {
    let newest = await newestIn(transaction);
    const dated = events.map((event) => {
      if (event.clockAt === undefined) return event;
      const moved = dateAfter(event, newest);
      newest = moved;
      const { clockAt, ...rest } = moved;
      return clockAt === rest.at ? rest : moved;
    });
    return addUnsynced(transaction, dated);
  });
}

export async function addUnsynced(
  transaction: WriteTransaction,
  events: readonly ProgressEvent[],
): Promise<number> {
  const newEvents = await addNew(transaction, events);
  if (transaction.objectStoreNames.contains('unsynced')) {
    await Promise.all(
      newEvents.map((event) => transaction.objectStore('unsynced').put(true, keyOf(event))),
    );
  }
  return newEvents.length;
}

export function readAll(database: Database): Promise<ProgressEvent[]> {
  return readAllIn(database.transaction([...database.objectStoreNames]));
}

export async function readAllIn(transaction: Transaction): Promise<ProgressEvent[]> {
  const pages: ProgressEvent[][] = [];
  for await (const events of readInOrder(transaction, START)) pages.push(events);
  return pages.flat();
}

async function newestIn(transaction: WriteTransaction): Promise<EventPlace | undefined> {
  const single = await transaction.objectStore('events').index('order').openCursor(null, 'prev');
  const packed = await lastOfEachPack(transaction);
  return [...packed, ...(single ? [single.value] : [])].sort(compareEvents).at(-1);
}

/** Adds the events that are not stored yet, and returns them. */
export async function addNew(
  transaction: WriteTransaction,
  events: readonly ProgressEvent[],
): Promise<ProgressEvent[]> {
  const store = transaction.objectStore('events');
  const newest = await newestIn(transaction);
  const added = await Promise.all(events.map((event) => addUnlessKnown(unwrap(store), event)));
  const newEvents = events.filter((_, index) => added[index]);
  // An event that sorts before the newest stored event makes every checkpoint out of date.
  if (newest && newEvents.some((event) => compareEvents(event, newest) < 0)) {
    await transaction.objectStore('checkpoints').clear();
  }
  return newEvents;
}

function addUnlessKnown(store: IDBObjectStore, event: ProgressEvent): Promise<boolean> {
  return new Promise((resolve) => {
    const request = store.add(event);
    request.onsuccess = (): void => resolve(true);
    request.onerror = (failure): void => {
      resolve(false);
      // Only a duplicate key is ignored. Any other error aborts the transaction.
      if (request.error?.name !== 'ConstraintError') return;
      failure.preventDefault();
      failure.stopPropagation();
    };
  });
}

/** Gives each projection's current state. Only the events after its checkpoint are read. */
export async function catchUp<States extends unknown[]>(
  database: Database,
  ...wanted: Projections<States>
): Promise<States> {
  const folded = await foldStored(database, wanted);
  return folded.map(({ state }) => state) as States;
}

/**
 * Works like `catchUp`, but each state also records what it has counted, so that more events can be
 * applied to it.
 */
export async function foldStored(
  database: Database,
  projections: readonly Projection<unknown>[],
): Promise<CountedState<unknown>[]> {
  const transaction = database.transaction(
    [...database.objectStoreNames].filter((name) =>
      ['events', 'packs', 'checkpoints'].includes(name),
    ),
    'readwrite',
  );
  // A full disk may refuse a checkpoint, but the derived states are still correct.
  const done = transaction.done.catch(() => undefined);
  const checkpoints = transaction.objectStore('checkpoints');
  const folds = await Promise.all(
    projections.map(countingOnce).map(async (projection) => {
      const saved = await checkpoints.get(projection.name);
      const usable = saved?.version === projection.version ? saved : undefined;
      return {
        projection,
        from: usable?.last ?? START,
        state: (usable?.state as CountedState<unknown> | undefined) ?? projection.empty(),
        isBehind: false,
      };
    }),
  );

  const isAfter = (key: OrderKey, other: OrderKey): boolean => indexedDB.cmp(key, other) > 0;
  let last = folds.reduce(
    (first, { from }) => (isAfter(first, from) ? from : first),
    folds[0]!.from,
  );
  for await (const events of readInOrder(transaction, last)) {
    for (const event of events) {
      last = [event.at, event.device, event.seq];
      for (const fold of folds) {
        // Comparing keys is slow, so it stops at the first event after the checkpoint.
        fold.isBehind ||= isAfter(last, fold.from);
        if (fold.isBehind) fold.projection.apply(fold.state, event);
      }
    }
  }

  for (const { projection, isBehind, state } of folds) {
    const { name, version } = projection;
    if (isBehind) checkpoints.put({ version, last, state }, name).catch(() => undefined);
  }
  // Without this wait, a player who leaves the page at once would abort the checkpoints each time.
  await done;
  return folds.map(({ state }) => state);
}
