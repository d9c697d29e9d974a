import type { FieldWorld } from '../field/world';
import type { Evidence } from '../memory/review';
import { Pace } from './pace';
import type { StageSetup, StageWord } from './setup';
import type { Ending, Order, Ship } from './ship';

/** `arrival` is the moment before a wave, and `finale` the moment after the last. */
export type Phase = 'briefing' | 'arrival' | 'wave' | 'upgrade' | 'finale' | 'over';

/** A remark says why an answer was not taken. */
export type Remark = 'almost' | 'otherWord' | 'noSuchWord' | 'wrongLayout';

/** A place is the middle of a plate, in field pixels. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

/** An event names a word by its place in the set-up's list. An offered upgrade has -1. */
interface ShipFacts extends Place {
  readonly kind: string;
  readonly word: number;
  readonly text: string;
}

export type StageEvent =
  | ({ readonly type: 'launched' | 'exposed' | 'vanished' | 'landed' | 'hinted' } & ShipFacts)
  | ({ readonly type: 'destroyed'; readonly ending: Ending } & ShipFacts)
  | ({ readonly type: 'tracer' } & Place)
  | ({ readonly type: 'upgradeActed'; readonly name: string; readonly from?: Place } & Place)
  | { readonly type: 'evidence'; readonly word: number; readonly evidence: Evidence }
  | { readonly type: 'remark'; readonly remark: Remark }
  | { readonly type: 'phase'; readonly phase: Phase };

/** This is what has happened to one word in this stage. */
export interface WordTally {
  /** This is how its latest question went. A word that was only copied is `met`. */
  outcome: 'met' | 'recalled' | 'helped' | 'missed';
  misses: number;
}

/** These count the right and the wrong presses for one key, and the ticks that the right ones took. */
export type KeyCounts = [right: number, wrong: number, ticks: number];

/** This is the whole state of a stage. The systems are functions that take it first. */
export interface Stage {
  readonly setup: StageSetup;
  readonly world: FieldWorld;
  readonly pace: Pace;
  readonly events: StageEvent[];
  readonly tallies: Map<StageWord, WordTally>;
  readonly upgrades: string[];
  readonly knownShips: Set<string>;
  /** The player has skipped these words' cards. */
  readonly claimed: Set<StageWord>;
  readonly keys: Record<string, KeyCounts>;
  /** The oldest ship is first. */
  ships: Ship[];
  phase: Phase;
  phaseStartTick: number;
  /** Waves are numbered from 1, and the briefing is 0. */
  wave: number;
  /** These orders are still to come. The current wave's are at its number, and the cards at 0. */
  orders: Order[][];
  /** This many of the current wave's orders have been launched. */
  launched: number;
  fillers: number;
  /** The more heat there is, the faster the fillers fall. */
  heat: number;
  nextLaunchTick: number;
  lastKeyTick: number;
  lastHitTick: number;
  /** This ship is the first of its kind that the player meets, so it comes alone. */
  introduced?: Ship;
  /** This word's Drone is the last that landed or was blasted. A player who looks at the keys may still type it. */
  lostWord?: string;
  weakPoints: number;
  brokenWeakPoints: number;
  isSoundOn: boolean;
}

export function createStage(
  setup: StageSetup,
  world: FieldWorld,
  pace = new Pace(setup.wpm),
): Stage {
  return {
    setup,
    world,
    pace,
    events: [],
    tallies: new Map(),
    upgrades: [...setup.upgrades],
    knownShips: new Set(setup.knownShips),
    claimed: new Set(),
    keys: {},
    ships: [],
    phase: 'briefing',
    phaseStartTick: 0,
    wave: 0,
    orders: [],
    launched: 0,
    fillers: 0,
    heat: 0,
    nextLaunchTick: 0,
    lastKeyTick: 0,
    lastHitTick: 0,
    weakPoints: 0,
    brokenWeakPoints: 0,
    isSoundOn: true,
  };
}

/** Gives the ships that still need an answer. The one that is nearest to landing is first. */
export function waitingShips({ ships }: Stage): Ship[] {
  const urgencyOf = (ship: Ship): number =>
    ship.state === 'exposed' ? Number.MAX_SAFE_INTEGER : ship.descent;
  return ships
    .filter(({ state }) => state !== 'answered')
    .sort((a, b) => urgencyOf(b) - urgencyOf(a));
}

export function isSlowed({ ships }: Stage): boolean {
  return ships.some(({ state }) => state === 'exposed');
}

/** Gives the time that the player needs for a ship. */
export function workTicks({ pace }: Stage, { type, word }: Order): number {
  return type.thinkTicks + pace.ticksToType(word.text);
}
