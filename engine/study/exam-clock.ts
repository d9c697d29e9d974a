import { type Exam, spentOn } from './exam';

// An exam's time goes by the computer's clock, because it must run on while the page is closed.
// That clock can be set back, so a page keeps its last reading and counts on from there.

/** Two clocks that differ by less than this are taken to agree. */
const TOLERANCE_MS = 1000;

export interface ClockReading {
  readonly spentMs: number;
  /** What the computer's clock said at that moment. */
  readonly clockAt: number;
}

/**
 * The time spent, which is never less than at the last reading. `steadyMs` is the time since that
 * reading by a clock that cannot be set, or 0 if the page has been loaded again since.
 */
export function spentSince(exam: Exam, last: ClockReading, now: number, steadyMs: number): number {
  const sinceStart = now - exam.clockAtStart;
  const byClock =
    sinceStart >= last.spentMs ? sinceStart : last.spentMs + Math.max(0, now - last.clockAt);
  const bySteadyClock = Math.round(last.spentMs + steadyMs);
  const spentMs = bySteadyClock > byClock + TOLERANCE_MS ? bySteadyClock : byClock;
  return Math.min(exam.durationMs, Math.max(spentMs, spentOn(exam, now)));
}
