export const PERIODS = ['all', 'week', 'day'] as const;
export type Period = (typeof PERIODS)[number];

const DAY_MS = 24 * 60 * 60 * 1000;

/** The first and last millisecond of the UTC day, or week from Monday, that holds `moment`. */
export function spanOf(period: Exclude<Period, 'all'>, moment: Date): { from: Date; to: Date } {
  const dayStart = Math.floor(moment.getTime() / DAY_MS) * DAY_MS;
  const daysSinceMonday = (moment.getUTCDay() + 6) % 7;
  const from = period === 'day' ? dayStart : dayStart - daysSinceMonday * DAY_MS;
  const days = period === 'day' ? 1 : 7;
  return { from: new Date(from), to: new Date(from + days * DAY_MS - 1) };
}
