import { DAY_MS } from '../core/time';

/** By box. A day is 24 hours from the answer, so no change of time zone moves it. */
export const DUE_AFTER_DAYS = [0, 1, 2, 4, 7, 15] as const;
const MASTERED_BOX = 2;

export interface Standing {
  readonly box: number;
  readonly answeredAt: number;
}

/** Right moves up one box, and wrong goes to the first. */
export function answer(box: number, isRight: boolean, answeredAt: number): Standing {
  return { box: isRight ? Math.min(box + 1, DUE_AFTER_DAYS.length - 1) : 0, answeredAt };
}

export function dueAt({ box, answeredAt }: Standing): number {
  return answeredAt + DUE_AFTER_DAYS[box]! * DAY_MS;
}

export function isMastered({ box }: Standing): boolean {
  return box >= MASTERED_BOX;
}

/** The lowest box first, and in one box the longest waiting. The first is due on any clock. */
export function dueAmong<T extends Standing>(all: Iterable<T>, now: number): T[] {
  return [...all]
    .filter((standing) => standing.box === 0 || dueAt(standing) <= now)
    .sort((a, b) => a.box - b.box || a.answeredAt - b.answeredAt);
}
