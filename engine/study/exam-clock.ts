import type { Exam } from './exam';

// An exam's time runs on while its page is closed, and a computer's clock can be wrong or be set.
// So the time goes by the best clock that there is: the server's, then the page's steady clock,
// and the computer's only over a gap that neither of those has measured.

/** What the clocks say at one moment. */
export interface Clocks {
  readonly device: number;
  /** It is undefined if the server has not been heard. */
  readonly server?: number;
  /** The time since this load of the page took its last reading, by a clock that cannot be set. */
  readonly steadyMs?: number;
}

export interface ClockReading {
  readonly spentMs: number;
  /** What the computer's clock said at that moment. */
  readonly clockAt: number;
  /** When the exam began by the server's clock, once that is known. */
  readonly serverStart?: number;
}

/** The next reading of an exam's time, which is never less than the last. */
export function readExamClock(
  exam: Exam,
  last: ClockReading | undefined,
  clocks: Clocks,
): ClockReading {
  const { device, server, steadyMs } = clocks;
  const knownStart = exam.serverStart ?? last?.serverStart;
  const atLeastMs = Math.max(exam.spentMs, (last?.spentMs ?? 0) + (steadyMs ?? 0));
  let byClockMs = 0;
  if (server !== undefined && knownStart !== undefined) {
    byClockMs = server - knownStart;
  } else if (steadyMs === undefined) {
    // Nothing tells which of the two clocks is right about the gap, so the learner gets the kinder.
    const now = Math.min(device, server ?? device);
    if (last) byClockMs = last.spentMs + now - last.clockAt;
    // A start by the server's clock says nothing against this computer's, so that gap waits for the server.
    else if (knownStart === undefined) byClockMs = now - exam.clockAtStart;
  }
  const spentMs = Math.min(exam.durationMs, Math.max(atLeastMs, byClockMs));
  const serverStart = knownStart ?? (server === undefined ? undefined : server - spentMs);
  return { spentMs, clockAt: device, serverStart };
}
