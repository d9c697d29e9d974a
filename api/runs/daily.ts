import { HOUR_MS } from '../../engine/core/time';
import { DAILY_MODE } from '../../engine/crush';
import type { RankedMode } from './modes';

/** A run that begins at the last moment may last an hour. */
export const GRACE_HOURS = 2;

/** It has a board for each UTC day, on which everybody plays one set-up. */
export function isDaily(mode: RankedMode): boolean {
  return mode === 'daily' || mode === DAILY_MODE;
}

/** As in 2026-03-04. */
export function utcDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** When a day's hand-in closes, and its replays can be seen. */
export function closingOf(day: string): Date {
  return new Date(Date.parse(day) + (24 + GRACE_HOURS) * HOUR_MS);
}
