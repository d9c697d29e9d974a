import { dayOf } from '../../engine/progress/activity';
import {
  dateAfter,
  type EventDraft,
  eventName,
  type ProgressEvent,
  type Projection,
} from '../../engine/progress/event';
import { resolveImports } from '../../engine/progress/imports';
import { countingOnce } from '../../engine/progress/repeats';
import { type Owner, owner } from './account';
import { announceChange, randomId, withDatabase } from './database';
import { append, appendOwn, foldStored, type Projections, readAll } from './event-store';
import { addPending, pendingEventsOf, removePending } from './pending-events';
import { askToPersist } from './persistence';

/**
 * The device id is new for each page load. A stored id would be copied or reset with a school
 * computer's disk image, and two events would then get the same name.
 */
const device = randomId();
let seq = 0;

export function now(): { at: number; zone: number } {
  return { at: Date.now(), zone: -new Date().getTimezoneOffset() || 0 };
}

export function today(): number {
  return dayOf(now());
}

/**
 * Records an event. It is written to localStorage synchronously, so closing the tab cannot lose it.
 * Unless it has an `at`, it is dated now, and sorts after every event that this browser has,
 * whatever the clock says.
 */
export function record(draft: EventDraft, who: Owner = owner.peek()): Promise<void> {
  return recordAll([draft], who);
}

export async function recordAll(
  drafts: readonly EventDraft[],
  who: Owner = owner.peek(),
): Promise<void> {
  const moment = now();
  let last = pendingEventsOf(who).at(-1);
  for (const draft of drafts) {
    const event = { ...moment, ...draft, device, seq: ++seq };
    last = draft.at === undefined ? dateAfter({ ...event, clockAt: moment.at }, last) : event;
    addPending(last, who);
  }
  askToPersist();
  await storePendingEvents(who);
  announceChange();
}

/**
 * Adds the events that are not stored yet, in one transaction, and returns their number. Gives
 * undefined if the storage refuses them.
 */
export async function addEvents(events: readonly ProgressEvent[]): Promise<number | undefined> {
  const added = await withDatabase((database) => append(database, events));
  if (added) announceChange();
  return added;
}

/** Gives the events in order, each under the name that the device that made it gave it. */
export async function allEvents(who: Owner = owner.peek()): Promise<ProgressEvent[]> {
  const refused = await storePendingEvents(who);
  const stored = await withDatabase(readAll, who);
  const byName = new Map([...refused, ...(stored ?? [])].map((event) => [eventName(event), event]));
  return resolveImports([...byName.values()]);
}

/** Gives the state of each projection over the current owner's events. */
export function derive<States extends unknown[]>(...wanted: Projections<States>): Promise<States> {
  return deriveFor<States>(owner.peek(), ...wanted);
}

export async function deriveFor<States extends unknown[]>(
  who: Owner,
  ...wanted: Projections<States>
): Promise<States> {
  const refused = await storePendingEvents(who);
  const projections: readonly Projection<unknown>[] = wanted;
  const stored = await withDatabase((database) => foldStored(database, projections), who);
  return projections.map(countingOnce).map((projection, index) => {
    const folded = stored?.[index] ?? projection.empty();
    for (const event of refused) projection.apply(folded, event);
    return folded.state;
  }) as States;
}

/** Moves the pending events to the database. If that fails, they stay pending and are returned. */
export async function storePendingEvents(who: Owner): Promise<ProgressEvent[]> {
  const events = pendingEventsOf(who);
  if (events.length === 0) return [];
  const added = await withDatabase((database) => appendOwn(database, events), who);
  if (added === undefined) return events;
  removePending(events, who);
  return [];
}
