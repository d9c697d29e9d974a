import { createWorld, query, removeEntity } from 'bitecs';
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
  /** The words and the bolts are oldest first. `refreshQueries` keeps them. */
  words: readonly number[];
  bolts: readonly number[];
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
    words: [],
    bolts: [],
    text: '',
  });
}

/**
 * Call this after adding or removing an entity. A query of bitECS is too slow to run at every tick, and
 * its order depends on when the world was last queried, so the systems read sorted copies.
 */
export function refreshQueries(world: FieldWorld): void {
  const { Word, Projectile } = world.components;
  const oldestFirst = (component: typeof Word | typeof Projectile): number[] =>
    [...query(world, [component])].sort((a, b) => component.serial[a]! - component.serial[b]!);
  world.words = oldestFirst(Word);
  world.bolts = oldestFirst(Projectile);
}

export function removeEntities(world: FieldWorld, entities: readonly number[]): void {
  for (const entity of entities) removeEntity(world, entity);
  refreshQueries(world);
}

/** Gives the words, lowest first. */
export function wordsOnField(world: FieldWorld): number[] {
  const { y } = world.components.Position;
  return [...world.words].sort((a, b) => y[b]! - y[a]!);
}

export function positionPx(world: FieldWorld, entity: number): { x: number; y: number } {
  const { Position } = world.components;
  return { x: Position.x[entity]! / UNITS_PER_PX, y: Position.y[entity]! / UNITS_PER_PX };
}
