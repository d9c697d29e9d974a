import { DAY_MS } from '../../engine/core/time';
import { utcDay } from '../runs/daily';

export const PERIODS = ['all', 'week', 'day'] as const;
export type Period = (typeof PERIODS)[number];

/** These are the UTC days that a board spans, each written as in 2026-03-04. */
export type Days = readonly string[];

/**
 * Gives the UTC day, or the week from Monday, that contains `date` or else `now`. The all-time
 * board has no days.
 */
export function daysOfBoard(
  { period, date }: { period: Period; date?: string },
  now: Date,
): Days | undefined {
  if (period === 'all' && !date) return undefined;
  const moment = date ? new Date(date) : now;
  if (period !== 'week') return [utcDay(moment)];
  const daysSinceMonday = (moment.getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, index) => dayAfter(utcDay(moment), index - daysSinceMonday));
}

export function dayAfter(day: string, days = 1): string {
  return utcDay(new Date(Date.parse(day) + days * DAY_MS));
}
