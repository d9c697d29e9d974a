import {
  compareEvents,
  type Draft,
  isProgressEvent,
  type ProgressEvent,
  type Projection,
} from '../../engine/progress/event';
import { type Owner, owner, ownKey } from './account';
import { announceChange, randomId, withDatabase } from './database';
import { append, catchUp, type Projections } from './event-store';
import { listLocal, readLocal, removeLocal, writeLocal } from './local-store';

/** In localStorage, which is written before the call returns: the tab may close before the database has it. */
const NOTE_START = 'event.';

/**
 * New for each load of the page. A stored one would be copied with a school computer's image, or
 * set back with it, and two events would get one name.
 */
const device = randomId();
let seq = 0;

/** Events that the database refused. They count while the page is open, and go with the next one. */
const unsaved = new Map<ProgressEvent, Owner>();

export function now(): { at: number; zone: number } {
  return { at: Date.now(), zone: -new Date().getTimezoneOffset() || 0 };
}

/** It is dated now, unless it has an `at`. */
export async function record(draft: Draft, who: Owner = owner.peek()): Promise<void> {
  const event = { ...now(), ...draft, device, seq: ++seq };
  const note = ownKey(who, `${NOTE_START}${device}.${seq}`);
  writeLocal(note, JSON.stringify(event));
  const events = [...unsavedOf(who), event];
  if ((await store(events, who)) === undefined) unsaved.set(event, who);
  else for (const stored of events) unsaved.delete(stored);
  removeLocal(note);
  announceChange();
}

/** Adds those that are not here yet, all or none, and counts them. Undefined if storage refuses. */
export async function addEvents(events: readonly ProgressEvent[]): Promise<number | undefined> {
  const added = await store(events, owner.peek());
  if (added) announceChange();
  return added;
}

export async function allEvents(who: Owner = owner.peek()): Promise<ProgressEvent[]> {
  await recoverNotes(who);
  const stored = await withDatabase((database) => database.getAllFromIndex('events', 'order'), who);
  return [...(stored ?? []), ...unsavedOf(who)].sort(compareEvents);
}

export function derive<States extends unknown[]>(...wanted: Projections<States>): Promise<States> {
  return deriveFor<States>(owner.peek(), ...wanted);
}

export async function deriveFor<States extends unknown[]>(
  who: Owner,
  ...wanted: Projections<States>
): Promise<States> {
  await recoverNotes(who);
  const stored = await withDatabase((database) => catchUp<States>(database, ...wanted), who);
  const projections: readonly Projection<unknown>[] = wanted;
  return projections.map((projection, index) => {
    const state = stored ? stored[index] : projection.empty();
    for (const event of unsavedOf(who)) projection.apply(state, event);
    return state;
  }) as States;
}

/** Stores what closed tabs have left. */
export async function recoverNotes(who: Owner): Promise<void> {
  for (const note of listLocal(ownKey(who, NOTE_START))) {
    const event = readNote(note);
    if (isProgressEvent(event) && (await store([event], who)) !== undefined) removeLocal(note);
  }
}

export function unsavedOf(who: Owner): ProgressEvent[] {
  return [...unsaved.keys()].filter((event) => unsaved.get(event) === who);
}

function store(events: readonly ProgressEvent[], who: Owner): Promise<number | undefined> {
  return withDatabase((database) => append(database, events), who);
}

function readNote(note: string): unknown {
  try {
    return JSON.parse(readLocal(note) ?? '');
  } catch {
    // Its own tab has just stored it.
    return undefined;
  }
}
