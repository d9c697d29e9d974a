import {
  compareEvents,
  eventName,
  isProgressEvent,
  type ProgressEvent,
} from '../../engine/progress/event';
import { type Owner, ownKey } from './account';
import { warnBeforeLeaving } from './leave-warning';
import { listLocal, readLocal, removeLocal, writeLocal } from './local-store';

// An event is pending from the moment it happens until the database has it. It is noted in
// localStorage, which is written before the call returns, since the tab may close at any time.

const NOTE_START = 'event.';

/** By the keys of their notes, the events that localStorage refused too. */
const unnoted = new Map<string, ProgressEvent>();
let stopWarning: (() => void) | undefined;

export function addPending(event: ProgressEvent, who: Owner): void {
  if (writeLocal(keyOf(event, who), JSON.stringify(event))) return;
  unnoted.set(keyOf(event, who), event);
  stopWarning ??= warnBeforeLeaving(() => unnoted.size > 0);
}

/** In order, with those of other tabs and of earlier loads of the page. */
export function pendingOf(who: Owner): ProgressEvent[] {
  const start = ownKey(who, NOTE_START);
  const inMemory = [...unnoted].flatMap(([key, event]) => (key.startsWith(start) ? [event] : []));
  return [...listLocal(start).map(readNote).filter(isProgressEvent), ...inMemory].sort(
    compareEvents,
  );
}

export function removePending(events: readonly ProgressEvent[], who: Owner): void {
  for (const event of events) unnoted.delete(keyOf(event, who));
  const names = new Set(events.map(eventName));
  for (const key of listLocal(ownKey(who, NOTE_START))) {
    const noted = readNote(key);
    if (isProgressEvent(noted) && names.has(eventName(noted))) removeLocal(key);
  }
}

function keyOf({ device, seq }: ProgressEvent, who: Owner): string {
  return ownKey(who, `${NOTE_START}${device}.${seq}`);
}

function readNote(key: string): unknown {
  try {
    return JSON.parse(readLocal(key) ?? '');
  } catch {
    // Its own tab has just stored it.
    return undefined;
  }
}
