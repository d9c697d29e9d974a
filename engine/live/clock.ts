import { TICKS_PER_SECOND } from '../core/tick';
import { MINUTE_MS } from '../core/time';

// A round's phase follows from its clock and the time. So no instance has to start or end a round,
// and any instance can tell where it stands.

export const COUNTDOWN_MS = 4000;
/** A page that was offline at the end of a round has this long to send the rest of its inputs. */
export const LATE_INPUT_MS = 2 * MINUTE_MS;
/** A seat that has lost time may play on for this long after the round's end. */
const MAX_ADDED_MS = MINUTE_MS;
/** A seat may be this far ahead of the round, because it hears of a pause or an end a little late. */
const LEAD_MS = 1000;

export type Phase = 'countdown' | 'playing' | 'paused' | 'over';

export interface RoundClock {
  readonly lengthMs: number;
  /** This much had been played at the time `since`. */
  readonly playedMs: number;
  /** The clock runs from this time on. It is null during a pause. */
  readonly since: number | null;
}

export function startClock(minutes: number, now: number): RoundClock {
  return { lengthMs: minutes * MINUTE_MS, playedMs: 0, since: now + COUNTDOWN_MS };
}

export function playedMsOf({ lengthMs, playedMs, since }: RoundClock, now: number): number {
  return Math.min(lengthMs, playedMs + Math.max(0, now - (since ?? now)));
}

export function phaseOf(clock: RoundClock, now: number): Phase {
  if (playedMsOf(clock, now) >= clock.lengthMs) return 'over';
  if (clock.since === null) return 'paused';
  return now < clock.since ? 'countdown' : 'playing';
}

/** A pause ends with a countdown. */
export function pauseClock(clock: RoundClock, isPaused: boolean, now: number): RoundClock {
  const phase = phaseOf(clock, now);
  if (phase === 'over' || isPaused === (phase === 'paused')) return clock;
  return {
    ...clock,
    playedMs: playedMsOf(clock, now),
    since: isPaused ? null : now + COUNTDOWN_MS,
  };
}

export function endClock(clock: RoundClock, now: number): RoundClock {
  if (phaseOf(clock, now) === 'over') return clock;
  const playedMs = playedMsOf(clock, now);
  return { lengthMs: playedMs, playedMs, since: now };
}

export function takesInputs(clock: RoundClock, now: number): boolean {
  return now < endOf(clock) + LATE_INPUT_MS;
}

/**
 * A seat that is behind the round, as after a reload, makes that time up at the end. This gives what it
 * has left by then. `seatTick` is the round's tick that the seat has reached.
 */
export function addedMsOf(clock: RoundClock, seatTick: number, now: number): number {
  const lostMs = ((ticksIn(clock.lengthMs) - seatTick) * 1000) / TICKS_PER_SECOND;
  return Math.max(0, Math.min(lostMs, endOf(clock) + MAX_ADDED_MS - now));
}

export function tickOf(clock: RoundClock, now: number): number {
  return ticksIn(playedMsOf(clock, now));
}

/**
 * A seat has a clock of its own, which stands still while its page is closed. This gives the most that
 * it may show, for a seat that came at the round's `firstTick`.
 */
export function lastTickOf(
  clock: RoundClock,
  minutes: number,
  firstTick: number,
  now: number,
): number {
  return ticksIn(Math.min(playedMsOf(clock, now) + LEAD_MS, minutes * MINUTE_MS)) - firstTick;
}

function endOf({ lengthMs, playedMs, since }: RoundClock): number {
  return (since ?? Infinity) + lengthMs - playedMs;
}

function ticksIn(ms: number): number {
  return Math.floor((ms * TICKS_PER_SECOND) / 1000);
}
