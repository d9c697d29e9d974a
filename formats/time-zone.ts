// A wall time is what a clock in some time zone shows, written as `2026-03-06T14:30`.

import { MINUTE_MS } from '../engine/core/time';

const formatters = new Map<string, Intl.DateTimeFormat>();

export function wallTimeOf(time: number, timeZone: string): string {
  if (!formatters.has(timeZone)) {
    // Swedish writes dates and times in the ISO order.
    formatters.set(
      timeZone,
      new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' }),
    );
  }
  return formatters.get(timeZone)!.format(time).replace(' ', 'T');
}

export function wallDayOf(time: number, timeZone: string): string {
  return wallTimeOf(time, timeZone).split('T')[0]!;
}

/** Gives the moment at which a zone's clocks show this wall time. */
export function timeOfWallTime(wallTime: string, timeZone: string): number {
  const wanted = Date.parse(`${wallTime}Z`);
  const correct = (guess: number): number =>
    guess + wanted - Date.parse(`${wallTimeOf(guess, timeZone)}Z`);
  // The second step matters when the clocks change between the first guess and the answer.
  return correct(correct(wanted));
}

/** Gives the first moment after a day such as `2026-03-06`. */
export function endOfDay(day: string, timeZone: string): number {
  return timeOfWallTime(`${day}T23:59`, timeZone) + MINUTE_MS;
}
