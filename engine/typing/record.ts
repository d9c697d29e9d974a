import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../core/tick';
import { dayOf } from '../progress/activity';
import { isOfKind, type ProgressEvent, type Projection } from '../progress/event';
import { SUBJECTS, type Work } from '../progress/work';
import { type Level, LEVELS } from '../words/word';
import { type Mode, MODES, type PlayMode } from './rules';
import type { LetterTally, RunAnalysis } from './run-analysis';

export const RUN_EVENT = { type: 'typing.run', v: 1 } as const;

const RECENT_RUNS = 50;
const SPEED_RUNS = 5;
/** A letter's tally is scaled down to this many presses, so that it reflects recent typing. */
const MAX_LETTER_PRESSES = 300;
const MIN_LETTER_PRESSES = 5;
/** A run needs this many words to set a speed record, so that one lucky word cannot set it. */
const MIN_WORDS_FOR_SPEED = 10;

const FIGURE = v.custom<number>(isFigure);
/** These are Type's own fields of a run's event. `speed` is the typing speed in WPM. */
const RUN_FACTS = v.object({
  level: v.picklist(LEVELS),
  score: FIGURE,
  maxCombo: FIGURE,
  destroyed: FIGURE,
  speed: FIGURE,
  accuracy: v.nullable(FIGURE),
  letters: v.custom<RunAnalysis['letters']>(areLetterTallies),
});
export type RunFacts = v.InferOutput<typeof RUN_FACTS> & { readonly mode: PlayMode | 'race' };

export interface SpeedSample {
  readonly speed: number;
  readonly accuracy: number;
}

/** The record holds the statistics that Type derives from a player's events. */
export interface TypingRecord {
  runs: number;
  destroyed: number;
  bestSpeed: number;
  bestCombo: number;
  readonly bestScores: Partial<Record<`${Mode} ${Level}`, number>>;
  readonly recent: SpeedSample[];
  /** This maps each local day to its number of runs and the sums of their speeds and accuracies. */
  readonly days: Map<number, SpeedSample & { readonly runs: number }>;
  readonly letters: RunAnalysis['letters'];
}

export function typingWorkIn(event: ProgressEvent): Work[] {
  if (!isOfKind(event, RUN_EVENT) || !v.is(RUN_FACTS, event)) return [];
  return event.destroyed >= MIN_WORDS_FOR_SPEED
    ? [{ subject: SUBJECTS.speed, amount: event.speed }]
    : [];
}

export const TYPING_RECORD: Projection<TypingRecord> = {
  name: 'typing',
  version: 1,
  empty: (): TypingRecord => ({
    runs: 0,
    destroyed: 0,
    bestSpeed: 0,
    bestCombo: 0,
    bestScores: {},
    recent: [],
    days: new Map(),
    letters: {},
  }),
  apply(record, event): void {
    if (!isOfKind(event, RUN_EVENT) || !v.is(RUN_FACTS, event)) return;
    const { level, score, maxCombo, destroyed, speed, accuracy } = event;
    record.runs += 1;
    record.destroyed += destroyed;
    record.bestCombo = Math.max(record.bestCombo, maxCombo);
    if (destroyed >= MIN_WORDS_FOR_SPEED) record.bestSpeed = Math.max(record.bestSpeed, speed);
    const mode = MODES.find((ranked) => ranked === event.mode);
    if (mode) {
      const key = `${mode} ${level}` as const;
      record.bestScores[key] = Math.max(record.bestScores[key] ?? 0, score);
    }
    if (destroyed > 0 && accuracy !== null) addSample(record, dayOf(event), { speed, accuracy });
    for (const letter in event.letters) {
      addTally((record.letters[letter] ??= [0, 0, 0, 0]), event.letters[letter]!);
    }
  },
  isDamaged: (event): boolean => isOfKind(event, RUN_EVENT) && !v.is(RUN_FACTS, event),
};

/** Gives the typing speed that the player has shown lately, if they have shown any. */
export function usualSpeed({ recent }: TypingRecord): number | undefined {
  const speeds = recent.slice(-SPEED_RUNS).map(({ speed }) => speed);
  return speeds.sort((a, b) => a - b)[(speeds.length - 1) >> 1];
}

export interface LetterSkill {
  readonly letter: string;
  /** This share of the presses, from 0 to 1, was wrong. */
  readonly errorShare: number;
  /** This is the mean time to press the letter. It is undefined if the letter only began words. */
  readonly ms: number | undefined;
}

/** Gives the skill for each letter that has been typed often enough to be judged. */
export function letterSkills({ letters }: TypingRecord): LetterSkill[] {
  return Object.entries(letters)
    .filter(([, [due]]) => due >= MIN_LETTER_PRESSES)
    .map(([letter, [due, slips, timed, ticks]]) => ({
      letter,
      errorShare: slips / due,
      ms: timed > 0 ? (1000 * ticks) / timed / TICKS_PER_SECOND : undefined,
    }));
}

/**
 * Gives the weakest letters, worst first. One error in ten presses weighs as much as taking twice
 * the median time.
 */
export function weakestLetters(record: TypingRecord, count: number): string[] {
  const skills = letterSkills(record);
  const times = skills.flatMap(({ ms }) => ms ?? []).sort((a, b) => a - b);
  const medianMs = Math.max(1, times[times.length >> 1] ?? 1);
  const weakness = ({ errorShare, ms = medianMs }: LetterSkill): number =>
    10 * errorShare + ms / medianMs;
  const sorted = skills.sort((a, b) => weakness(b) - weakness(a));
  return sorted.slice(0, count).map(({ letter }) => letter);
}

function isFigure(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value < 1e12;
}

/** A run has over a hundred of these figures, and a schema for each would take most of the time of an import. */
function areLetterTallies(letters: unknown): boolean {
  if (typeof letters !== 'object' || letters === null) return false;
  for (const letter in letters) {
    const tally = (letters as Record<string, unknown>)[letter];
    const isLetter = letter.length === 1 && letter >= 'a' && letter <= 'z';
    if (!isLetter || !Array.isArray(tally) || tally.length !== 4 || !tally.every(isFigure))
      return false;
  }
  return true;
}

function addSample({ recent, days }: TypingRecord, day: number, sample: SpeedSample): void {
  if (recent.push(sample) > RECENT_RUNS) recent.shift();
  const { runs = 0, speed = 0, accuracy = 0 } = days.get(day) ?? {};
  days.set(day, {
    runs: runs + 1,
    speed: speed + sample.speed,
    accuracy: accuracy + sample.accuracy,
  });
}

function addTally(sum: LetterTally, more: LetterTally): void {
  const kept = Math.min(1, MAX_LETTER_PRESSES / Math.max(1, sum[0] + more[0]));
  for (let index = 0; index < sum.length; index++) sum[index] = (sum[index]! + more[index]!) * kept;
}
