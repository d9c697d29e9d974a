import { TICKS_PER_SECOND } from '../core/tick';
import type { LogEntry } from './input-log';
import { LogFault } from './log-text';

// Only the impossible is refused. Nothing limits one tick or one word: rollover, a slow frame, an
// IME and typing through the count after a pause all put many inputs in a tick.

const FLOODS = [
  { seconds: 1, inputs: 250 },
  { seconds: 10, inputs: 1000 },
];
/** So many words in a row cannot be typed at over a key a tick, which is 720 WPM. */
const SPRINT_WORDS = 50;

/** Throws a `LogFault` for input that no hands can have made. */
export function checkHumanLimits(entries: readonly LogEntry[]): void {
  let tick = 0;
  const ticks = entries.map(([wait]) => (tick += wait));
  for (const { seconds, inputs } of FLOODS) {
    const isFlood = (from: number, index: number): boolean =>
      (ticks[index + inputs] ?? Infinity) - from < seconds * TICKS_PER_SECOND;
    if (ticks.some(isFlood)) throw new LogFault(`has over ${inputs} inputs in ${seconds} s`);
  }

  const gains = ticksGainedByEachEnter(entries);
  if (gains.some((gain, index) => (gains[index + SPRINT_WORDS] ?? gain) > gain)) {
    throw new LogFault(
      `has ${SPRINT_WORDS} words in a row at over ${TICKS_PER_SECOND} keys a second`,
    );
  }
}

/** A running total of the time saved, within words, on someone who presses a key every tick. */
function ticksGainedByEachEnter(entries: readonly LogEntry[]): number[] {
  const gains = [0];
  let gain = 0;
  let inWord = false;
  for (const entry of entries) {
    if (inWord) gain += 1 - entry[0];
    inWord = entry.length > 1;
    if (!inWord) gains.push(gain);
  }
  return gains;
}
