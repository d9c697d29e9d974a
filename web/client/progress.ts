import {
  compareEvents,
  type Draft,
  isProgressEvent,
  type ProgressEvent,
  type Projection,
} from '../../engine/progress/event';
import { announceChange, randomId, withDatabase } from './database';
import { appendNew, appendOwn, catchUp, type Dated } from './event-store';
import { listLocal, readLocal, removeLocal, writeLocal } from './local-store';

/** In localStorage, which is written before the call returns: the tab may close before the database has it. */
const NOTE_START = 'event.';

/** Events that the database refused. They count while the page is open, and go with the next one. */
let unsaved: ProgressEvent[] = [];
/** Their device, since the real one's numbering is in the database. */
const standIn = { device: randomId(), seq: 0 };
/** What closed tabs have left is stored before anything is read. */
const recovered = Promise.all(listLocal(NOTE_START).map(recover));

export function now(): { at: number; zone: number } {
  return { at: Date.now(), zone: -new Date().getTimezoneOffset() || 0 };
}

export async function record(draft: Draft): Promise<void> {
  const [dated, note] = [{ ...draft, ...now() }, NOTE_START + randomId()];
  writeLocal(note, JSON.stringify(dated));
  const waiting = unsaved;
  if (!(await store(dated)))
    unsaved = [...unsaved, { ...dated, device: standIn.device, seq: ++standIn.seq }];
  else if (waiting.length > 0 && (await addEvents(waiting)) !== undefined) {
    unsaved = unsaved.filter((event) => !waiting.includes(event));
  }
  removeLocal(note);
  announceChange();
}

/** Adds those that are not here yet, all or none, and counts them. Undefined if storage refuses. */
export async function addEvents(events: readonly ProgressEvent[]): Promise<number | undefined> {
  const added = await withDatabase((database) => appendNew(database, events));
  if (added) announceChange();
  return added;
}

export async function allEvents(): Promise<ProgressEvent[]> {
  await recovered;
  const stored = await withDatabase((database) => database.getAllFromIndex('events', 'order'));
  return [...(stored ?? []), ...unsaved].sort(compareEvents);
}

export async function derive<States extends unknown[]>(
  ...projections: { [Index in keyof States]: Projection<States[Index]> }
): Promise<States> {
  await recovered;
  const all: readonly Projection<unknown>[] = projections;
  const stored = await withDatabase((database) => catchUp(database, all));
  return all.map((projection, index) => {
    const state = stored ? stored[index] : projection.empty();
    for (const event of unsaved) projection.apply(state, event);
    return state;
  }) as States;
}

async function store(dated: Dated): Promise<boolean> {
  return (await withDatabase((database) => appendOwn(database, dated))) !== undefined;
}

async function recover(note: string): Promise<void> {
  try {
    const dated = JSON.parse(readLocal(note) ?? '') as Dated;
    if (isProgressEvent({ ...dated, ...standIn }) && (await store(dated))) removeLocal(note);
  } catch {
    // Its own tab has just stored it.
  }
}
