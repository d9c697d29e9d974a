import type { IDBPTransaction } from 'idb';
import {
  compareEvents,
  type Draft,
  type ProgressEvent,
  type Projection,
} from '../../engine/progress/event';
import { type Database, type OrderKey, randomId, type Schema } from './database';

const EVENTS_PER_READ = 5000;
/** Before every event. */
const START: OrderKey = [-1, '', 0];

type Stores = ['events', 'checkpoints', 'device'];
type Writing = IDBPTransaction<Schema, Stores, 'readwrite'>;

/** An event that has yet to be given its device and number. */
export type Dated = Draft & { readonly at: number };

/** Numbers it in the transaction that stores it, so two tabs never share a number. Twice is as once. */
export function appendOwn(database: Database, dated: Dated): Promise<number> {
  return append(database, async (transaction) => {
    const [events, devices] = [
      transaction.objectStore('events'),
      transaction.objectStore('device'),
    ];
    const device = (await devices.get('id')) ?? randomId();
    await devices.put(device, 'id');
    const [twins, last] = await Promise.all([
      events
        .index('order')
        .getAll(IDBKeyRange.bound([dated.at, device], [dated.at, device, Infinity])),
      events.openKeyCursor(IDBKeyRange.bound([device], [device, Infinity]), 'prev'),
    ]);
    const isIt = (twin: ProgressEvent): boolean =>
      JSON.stringify(twin) === JSON.stringify({ ...dated, device, seq: twin.seq });
    return twins.some(isIt) ? [] : [{ ...dated, device, seq: (last?.key[1] ?? 0) + 1 }];
  });
}

/** Adds those that are not there yet, all or none, and counts them. */
export function appendNew(database: Database, events: readonly ProgressEvent[]): Promise<number> {
  return append(database, async (transaction) => {
    const known = new Set((await transaction.objectStore('events').getAllKeys()).map(String));
    return events.filter(({ device, seq }) => known.size < known.add(`${device},${seq}`).size);
  });
}

async function append(
  database: Database,
  choose: (transaction: Writing) => Promise<ProgressEvent[]>,
): Promise<number> {
  const transaction = database.transaction<Stores, 'readwrite'>(
    ['events', 'checkpoints', 'device'],
    'readwrite',
  );
  const store = transaction.objectStore('events');
  const write = async (): Promise<number> => {
    const fresh = await choose(transaction);
    // One that belongs before the newest outdates every checkpoint.
    const newest = (await store.index('order').openCursor(null, 'prev'))?.value;
    if (newest && fresh.some((event) => compareEvents(event, newest) < 0)) {
      await transaction.objectStore('checkpoints').clear();
    }
    await Promise.all(fresh.map((event) => store.add(event)));
    return fresh.length;
  };
  return (await Promise.all([write(), transaction.done]))[0];
}

/** Each projection's state. Only the events since its checkpoint are read. */
export async function catchUp(
  database: Database,
  projections: readonly Projection<unknown>[],
): Promise<unknown[]> {
  const transaction = database.transaction(['events', 'checkpoints'], 'readwrite');
  // A full disk may refuse a checkpoint, and the states are good all the same.
  const done = transaction.done.catch(() => undefined);
  const checkpoints = transaction.objectStore('checkpoints');
  const folds = await Promise.all(
    projections.map(async (projection) => {
      const saved = await checkpoints.get(projection.name);
      const usable = saved?.version === projection.version ? saved : undefined;
      return {
        projection,
        from: usable?.last ?? START,
        state: usable?.state ?? projection.empty(),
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
      for (const { projection, from, state } of folds) {
        if (from === START || isAfter(last, from)) projection.apply(state, event);
      }
    }
    if (events.length < EVENTS_PER_READ) break;
  }

  for (const {
    projection: { name, version },
    from,
    state,
  } of folds) {
    if (isAfter(last, from)) checkpoints.put({ version, last, state }, name).catch(() => undefined);
  }
  // Or a player who moves on at once would undo the checkpoints, every time.
  await done;
  return folds.map(({ state }) => state);
}
