import { compareEvents, type ProgressEvent, type Projection } from '../../engine/progress/event';
import { type CountedState, countingOnce, foldEvents } from '../../engine/progress/repeats';
import { packKeys, putPack, type Transaction } from './event-packs';
import { addUnsynced, readAllIn, write, type WriteTransaction } from './event-store';
import type { Database, OrderKey } from './stores';

// An import's preview has to derive every figure from the stored events and the new ones. Those
// states become the checkpoints when the import is stored, so that the work is done only once.

/** The page is drawn after each step. For a guest, a step's events make one pack. */
const EVENTS_PER_STEP = 2000;

/** A forecast says what the projections will hold once the copies of an import are stored. */
export interface Forecast {
  readonly copies: readonly ProgressEvent[];
  readonly projections: readonly Projection<unknown>[];
  readonly folded: readonly CountedState<unknown>[];
  /** This is the place of the last event in `folded`, if there is any. */
  readonly last: OrderKey | undefined;
  /** This identifies the stored events that the forecast was made from. */
  readonly basis: string;
}

export async function forecastImport(
  database: Database,
  copies: readonly ProgressEvent[],
  projections: readonly Projection<unknown>[],
): Promise<Forecast> {
  const transaction = database.transaction([...database.objectStoreNames]);
  const basis = await describeStored(transaction);
  const events = (await readAllIn(transaction)).concat(copies).sort(compareEvents);
  const newest = events.at(-1);
  return {
    copies,
    projections,
    folded: foldEvents(projections, events),
    last: newest && [newest.at, newest.device, newest.seq],
    basis,
  };
}

export interface ImportWatch {
  readonly onProgress?: (share: number) => void;
  readonly signal?: AbortSignal;
}

/**
 * Stores all the copies, or none if it is cancelled. The forecast is dropped if the stored events
 * have changed.
 */
export async function storeImport(
  database: Database,
  forecast: Forecast,
  { onProgress, signal }: ImportWatch = {},
): Promise<'stored' | 'cancelled'> {
  const { copies } = forecast;
  try {
    await write(database, async (transaction) => {
      const isCurrent = forecast.basis === (await describeStored(transaction));
      const put = transaction.objectStoreNames.contains('packs') ? putPack : addUnsynced;
      for (let start = 0; start < copies.length; start += EVENTS_PER_STEP) {
        await put(transaction, copies.slice(start, start + EVENTS_PER_STEP));
        onProgress?.(Math.min(1, (start + EVENTS_PER_STEP) / copies.length));
        signal?.throwIfAborted();
      }
      await transaction.objectStore('checkpoints').clear();
      if (isCurrent) await putCheckpoints(transaction, forecast);
    });
    return 'stored';
  } catch (error) {
    if (signal?.aborted) return 'cancelled';
    throw error;
  }
}

async function putCheckpoints(
  transaction: WriteTransaction,
  { projections, folded, last }: Forecast,
): Promise<void> {
  if (!last) return;
  for (const [index, { name, version }] of projections.map(countingOnce).entries()) {
    await transaction.objectStore('checkpoints').put({ version, last, state: folded[index] }, name);
  }
}

/** Events never change, so their number and their newest tell whether any came or went. */
async function describeStored(transaction: Transaction): Promise<string> {
  const singles = transaction.objectStore('events').index('order');
  const newest = await singles.openKeyCursor(null, 'prev');
  return JSON.stringify([await singles.count(), newest?.key, await packKeys(transaction)]);
}
