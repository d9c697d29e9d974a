import { compareEvents, isProgressEvent, type ProgressEvent } from '../../engine/progress/event';
import { type Owner, ownKey } from './account';
import { keepLocal, listLocal, readLocal, removeLocal } from './local-store';

// An event is pending from the moment it happens until the database has it. It is noted in
// localStorage, which is written before the call returns, since the tab may close at any time.

const NOTE_START = 'event.';

export function addPending(event: ProgressEvent, who: Owner): void {
  keepLocal(keyOf(event, who), JSON.stringify(event));
}

/** In order, with those of other tabs and of earlier loads of the page. */
export function pendingOf(who: Owner): ProgressEvent[] {
  const notes = listLocal(ownKey(who, NOTE_START)).map(readNote);
  return notes.filter(isProgressEvent).sort(compareEvents);
}

export function removePending(events: readonly ProgressEvent[], who: Owner): void {
  for (const event of events) removeLocal(keyOf(event, who));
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
