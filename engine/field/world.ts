import { createWorld, query } from 'bitecs';
import { createFieldComponents, type FieldComponents } from './components';
import { FULL_HP_HUNDREDTHS, UNITS_PER_PX } from './constants';
import type { FieldEvent } from './events';
import type { FieldRules } from './field-rules';

export type EndReason = 'defeated' | 'quit' | 'timeUp' | 'cleared';

/** Every count is a whole number, so that every browser and the server agree to the last digit. */
export interface Tally {
  scoreHalves: number;
  combo: number;
  maxCombo: number;
  hpHundredths: number;
  wordsDestroyed: number;
  typedCharacters: number;
  correctCharacters: number;
  /** This counts the ticks in which the text box held text. */
  typingTicks: number;
  /** This counts the ticks between the landing of a half typed word and the next key. */
  interruptedTicks: number;
}

export interface FieldWorld {
  readonly components: FieldComponents;
  readonly ruleset: FieldRules;
  readonly tally: Tally;
  readonly missedWords: string[];
  /** These events have happened since the caller last took the events. */
  readonly events: FieldEvent[];
  tick: number;
  nextSpawnTick: number;
  feverEndTick: number;
  /** A word has landed half typed, and the player counts as typing until this tick or a key. */
  keyDueUntilTick: number;
  nextSerial: number;
  /** Most ticks have no bolt, and this saves them a query. */
  boltCount: number;
  /** The text box holds this text. */
  text: string;
  endReason?: EndReason;
}

export function createFieldWorld(ruleset: FieldRules): FieldWorld {
  return createWorld<FieldWorld>({
    components: createFieldComponents(),
    ruleset,
    tally: {
      scoreHalves: 0,
      combo: 0,
      maxCombo: 0,
      hpHundredths: FULL_HP_HUNDREDTHS,
      wordsDestroyed: 0,
      typedCharacters: 0,
      correctCharacters: 0,
      typingTicks: 0,
      interruptedTicks: 0,
    },
    missedWords: [],
    events: [],
    tick: 0,
    nextSpawnTick: 0,
    feverEndTick: 0,
    keyDueUntilTick: 0,
    nextSerial: 0,
    boltCount: 0,
    text: '',
  });
}

// The order of a bitECS query depends on when the world was last queried, so a view could change a
// result just by looking. The two functions below therefore sort a copy.

/** Gives the words, lowest first. */
export function wordsOnField(world: FieldWorld): number[] {
  const { Position, Word } = world.components;
  return [...query(world, [Word])].sort(
    (a, b) => Position.y[b]! - Position.y[a]! || Word.serial[a]! - Word.serial[b]!,
  );
}

/** Gives the bolts, oldest first. */
export function boltsInFlight(world: FieldWorld): number[] {
  if (world.boltCount === 0) return [];
  const { Projectile } = world.components;
  const { serial } = Projectile;
  return [...query(world, [Projectile])].sort((a, b) => serial[a]! - serial[b]!);
}

export function positionPx(world: FieldWorld, entity: number): { x: number; y: number } {
  const { Position } = world.components;
  return { x: Position.x[entity]! / UNITS_PER_PX, y: Position.y[entity]! / UNITS_PER_PX };
}
