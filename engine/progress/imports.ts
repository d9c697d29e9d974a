import { compareEvents, eventName, isOfKind, type ProgressEvent } from './event';

// Sync never removes an event, and yet an import can be undone on every device. An import stores a
// copy of each of the file's events, with the import's id as its `device`. One more event under
// that id cancels all of the copies. The originals, which another device may still send, stay
// valid.

const IMPORT_UNDONE = { type: 'import.undone', v: 1 } as const;

/**
 * Copies events, which must be in order. A copy keeps its original's `device` and `seq` in
 * `copyOf`.
 */
export function copiesForImport(
  events: readonly ProgressEvent[],
  importId: string,
): ProgressEvent[] {
  return events.map((event, index) => ({
    ...event,
    device: importId,
    seq: index + 1,
    copyOf: [event.device, event.seq],
  }));
}

/**
 * Creates the event that undoes an import. It sorts before every copy, so a projection knows of the
 * undo before it reaches the copies.
 */
export function undoOfImport(importId: string): ProgressEvent {
  return { ...IMPORT_UNDONE, at: 0, device: importId, seq: 0 };
}

export function isUndoOfImport(event: ProgressEvent): boolean {
  return isOfKind(event, IMPORT_UNDONE) && event.at === 0 && event.seq === 0;
}

/** Gives the name under which an event was first made. */
export function originalNameOf(event: ProgressEvent): string {
  return eventName(originOf(event) ?? event);
}

/** Gives an imported copy as its file had it. An event that is not a copy is returned unchanged. */
function originalOf(event: ProgressEvent): ProgressEvent {
  const origin = originOf(event);
  if (!origin) return event;
  const original = Object.assign<Record<string, unknown>, ProgressEvent, object>({}, event, origin);
  delete original.copyOf;
  return original;
}

/** Every projection asks this of every event, so it is checked without a schema. */
function originOf({ copyOf }: ProgressEvent): Pick<ProgressEvent, 'device' | 'seq'> | undefined {
  const [device, seq] = Array.isArray(copyOf) ? (copyOf as unknown[]) : [];
  return typeof device === 'string' && typeof seq === 'number' ? { device, seq } : undefined;
}

/**
 * Puts the originals in place of the copies, leaves out the imports that were undone, and sorts.
 */
export function resolveImports(events: readonly ProgressEvent[]): ProgressEvent[] {
  const undone = new Set(events.filter(isUndoOfImport).map(({ device }) => device));
  return events
    .filter(({ device }) => !undone.has(device))
    .map(originalOf)
    .sort(compareEvents)
    .filter((event, index, all) => index === 0 || compareEvents(all[index - 1]!, event) !== 0);
}
