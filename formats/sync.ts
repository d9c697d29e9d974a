import type { ProgressEvent } from '../engine/progress/event';
import { MAX_BODY_DEPTH, nestsDeeperThan } from './json';

// The limits of an account, which the page and the server both hold to.

export const MEGABYTE = 1024 * 1024;
export const MAX_ACCOUNT_MEGABYTES = 64;
export const MAX_ACCOUNT_LISTS = 500;
/** Of a request with a list. */
export const MAX_SYNC_LIST_MEGABYTES = 8;
/** Of a request with events. */
export const MAX_BATCH_MEGABYTES = 2;
export const MAX_BATCH_EVENTS = 500;

/** A request holds its events in a list, in an object. */
const WRAPPING = { bytes: 1024, depth: 2 };

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** As many as one request holds. An event that no request could hold is passed over. */
export function takeBatch(events: readonly ProgressEvent[]): ProgressEvent[] {
  let room = MAX_BATCH_MEGABYTES * MEGABYTE - WRAPPING.bytes;
  const fits = (event: ProgressEvent): boolean => {
    if (nestsDeeperThan(event, MAX_BODY_DEPTH - WRAPPING.depth)) return false;
    const bytes = byteLength(JSON.stringify(event)) + 1;
    if (bytes > room) return false;
    room -= bytes;
    return true;
  };
  return events.slice(0, MAX_BATCH_EVENTS).filter(fits);
}
