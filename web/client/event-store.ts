import { type IDBPTransaction, type StoreNames, unwrap } from 'idb';
import {
  compareEvents,
  dateAfter,
  type ProgressEvent,
  type Projection,
} from '../../engine/progress/event';
import { type CountedState, countingOnce } from '../../engine/progress/repeats';
import type { Database, EventKey, OrderKey, Schema } from './stores';

const EVENTS_PER_READ = 5000;
/** Before every event. */
const START: OrderKey = [-1, '', 0];

export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

export type Projections<States> = { [Index in keyof States]: Projection<States[Index]> };

export function keyOf({ device, seq }: ProgressEvent): EventKey {
  return [device, seq];
}

/** All of it is stored, or none. */
export async function write<T>(database: Database, work: (all: Writing) => Promise<T>): Promise<T> {
  const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
  return (await Promise.all([work(transaction), transaction.done]))[0];
}

/** Adds those that are not there yet, and counts them. An account's are noted as not yet synced. */
export function append(database: Database, events: readonly ProgressEvent[]): Promise<number> {
  return write(database, (all) => addUnsynced(all, events));
}

/** The same for this browser's own events, in order. Each with a `clockAt` goes after all the rest. */
export function appendOwn(database: Database, events: readonly ProgressEvent[]): Promise<number> {
  return write(database, async (all) => {
    let newest = await newestIn(all);
    const dated = events.map((event) => {
      if (event.clockAt === undefined) return event;
      newest = dateAfter(event, newest);
      const { clockAt, ...rest } = newest;
      return clockAt === rest.at ? rest : newest;
    });
    return addUnsynced(all, dated);
  });
}

async function addUnsynced(all: Writing, events: readonly ProgressEvent[]): Promise<number> {
  const fresh = await addNew(all, events);
  if (all.objectStoreNames.contains('unsynced')) {
    await Promise.all(fresh.map((event) => all.objectStore('unsynced').put(true, keyOf(event))));
  }
  return fresh.length;
}

async function newestIn(all: Writing): Promise<ProgressEvent | undefined> {
  return (await all.objectStore('events').index('order').openCursor(null, 'prev'))?.value;
}

/** Gives those that were not there. */
export async function addNew(
  all: Writing,
  events: readonly ProgressEvent[],
): Promise<ProgressEvent[]> {
  const store = all.objectStore('events');
  const newest = await newestIn(all);
  const added = await Promise.all(events.map((event) => addUnlessKnown(unwrap(store), event)));
  const fresh = events.filter((_, index) => added[index]);
  // One that belongs before the newest outdates every checkpoint.
  if (newest && fresh.some((event) => compareEvents(event, newest) < 0)) {
    await all.objectStore('checkpoints').clear();
  }
  return fresh;
}

function addUnlessKnown(store: IDBObjectStore, event: ProgressEvent): Promise<boolean> {
  return new Promise((resolve) => {
    const request = store.add(event);
    request.onsuccess = (): void => resolve(true);
    request.onerror = (failure): void => {
      resolve(false);
      // Any other fault goes on to undo the transaction.
      if (request.error?.name !== 'ConstraintError') return;
      failure.preventDefault();
      failure.stopPropagation();
    };
  });
}

/** Each projection's state. Only the events since its checkpoint are read. */
export async function catchUp<States extends unknown[]>(
  database: Database,
  ...wanted: Projections<States>
): Promise<States> {
  const folded = await foldStored(database, wanted);
  return folded.map(({ state }) => state) as States;
}

/** The same, with what each has counted, so that more events can be applied. */
export async function foldStored(
  database: Database,
  projections: readonly Projection<unknown>[],
): Promise<CountedState<unknown>[]> {
  const transaction = database.transaction(['events', 'checkpoints'], 'readwrite');
  // A full disk may refuse a checkpoint, and the states are good all the same.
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
  for (;;) {
    const range = IDBKeyRange.lowerBound(last, true);
    const events = await transaction
      .objectStore('events')
      .index('order')
      .getAll(range, EVENTS_PER_READ);
    for (const event of events) {
      last = [event.at, event.device, event.seq];
      for (const fold of folds) {
        // Keys are slow to compare, and every later one is after it too.
        fold.isBehind ||= isAfter(last, fold.from);
        if (fold.isBehind) fold.projection.apply(fold.state, event);
      }
    }
    if (events.length < EVENTS_PER_READ) break;
  }

  for (const { projection, isBehind, state } of folds) {
    const { name, version } = projection;
    if (isBehind) checkpoints.put({ version, last, state }, name).catch(() => undefined);
  }
  // Or a player who moves on at once would undo the checkpoints, every time.
  await done;
  return folds.map(({ state }) => state);
}
