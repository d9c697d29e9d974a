import { characters } from '../core/text';
import { TICKS_PER_MINUTE, TICKS_PER_SECOND } from '../core/tick';
import { type Level, MAX_WORD_CHARACTERS } from '../words/word';

/** Names everything that decides a result: these numbers, the systems and their order. */
export const RULES_VERSION = 2;
/** A run may be issued, and a replay played, for any of these. A released one never leaves. */
export const RULES_VERSIONS: readonly number[] = [1, 2];

/** Those that have a board. Daily is Surge, on a set-up that everybody shares. */
export const MODES = ['classic', 'surge', 'daily'] as const;
export type Mode = (typeof MODES)[number];
export type PlayMode = Mode | 'practice';

/** Positions are sixtieths of a pixel, so n pixels a second is exactly n units a tick. */
export const UNITS_PER_PX = TICKS_PER_SECOND;

export const FIELD_WIDTH_PX = 1280;
export const FIELD_HEIGHT_PX = 600;

export const WORD_HEIGHT_PX = 40;
export const CHARACTER_WIDTH_PX = 17;
export const WORD_PADDING_PX = 12;
/** The y of a word whose bottom edge is on the floor. */
export const LANDING_Y_PX = FIELD_HEIGHT_PX - WORD_HEIGHT_PX;

export function wordWidthPx(text: string): number {
  return characters(text).length * CHARACTER_WIDTH_PX + 2 * WORD_PADDING_PX;
}

export interface Pace {
  readonly spawnIntervalTicks: number;
  readonly fallPxPerSecond: number;
}

export interface LevelRules extends Pace {
  /** A multiple of 0.5, so that scores are whole numbers of halves. */
  readonly multiplier: number;
  /** Shown on Start: the typing speed that keeps up with the shipped words. */
  readonly keepUpWpm: number;
}

export const LEVEL_RULES: Readonly<Record<Level, LevelRules>> = {
  1: { spawnIntervalTicks: 120, fallPxPerSecond: 50, multiplier: 1, keepUpWpm: 30 },
  2: { spawnIntervalTicks: 90, fallPxPerSecond: 80, multiplier: 1.5, keepUpWpm: 50 },
  3: { spawnIntervalTicks: 60, fallPxPerSecond: 120, multiplier: 2, keepUpWpm: 85 },
};

export const WAVE_TICKS = 20 * TICKS_PER_SECOND;
/** Of the wave before. */
export const WAVE_INTERVAL_PERCENT = 93;
export const WAVE_SPEED_PERCENT = 105;
export const MIN_INTERVAL_TICKS = 12;

/** Where bolts start: the turret's pivot. */
export const TURRET_X_PX = FIELD_WIDTH_PX / 2;
export const TURRET_Y_PX = FIELD_HEIGHT_PX - 20;
/** Along the longer axis. The farthest word is then 18 ticks, or 300 ms, away. */
export const BOLT_PX_PER_TICK = 36;

/** HP is kept in hundredths of a point. */
export const FULL_HP_HUNDREDTHS = 100_00;
export const MISS_DAMAGE_HUNDREDTHS = 10_00;
export const HEAL_PERCENT_OF_LOST = 5;

/** Each multiple of this combo heals and starts Fever. */
export const MILESTONE_COMBO = 20;
export const FEVER_TICKS = 5 * TICKS_PER_SECOND;
export const FEVER_SLOWDOWN = 2;

export const MAX_RUN_TICKS = 60 * TICKS_PER_MINUTE;
/** An hour at 300 WPM takes about half of this. */
export const MAX_LOG_CHARACTERS = 500_000;
export const MAX_DECK_WORDS = 1000;
/** The input field holds the longest word with room for slips. */
export const MAX_TEXT_CHARACTERS = MAX_WORD_CHARACTERS + 24;

/** After a word has landed half typed, a longer wait for the next key is no longer typing. */
export const MAX_KEY_WAIT_TICKS = 3 * TICKS_PER_SECOND;

/** The length of a "word" in a typing speed. */
export const CHARACTERS_PER_WORD = 5;
