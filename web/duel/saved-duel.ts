import { Random } from '../../engine/core/random';
import {
  drawKit,
  encodeLog,
  isSetup,
  type Loadout,
  type Player,
  PLAYERS,
  RULES_VERSION,
  type Setup,
  type Strength,
  STRENGTHS,
} from '../../engine/duel';
import { type Level, LEVELS } from '../../engine/words/word';
import { owner } from '../client/account';
import { randomId, randomSeed } from '../client/database';
import { leaveIfSessionEnded } from '../client/ended-session';
import { SavedGameStore, type InPlay } from '../client/saved-game-store';

export type Pilot = 'human' | Strength;

/** What a seat leaves open is drawn for each game. */
export interface Seat extends Partial<Loadout> {
  readonly pilot: Pilot;
}

/** What was chosen at set-up. A person who plays a bot is player one. */
export interface Choice {
  readonly seats: Readonly<Record<Player, Seat>>;
  /** Of the words that the choices wear. */
  readonly level: Level;
}

export interface SavedDuel extends InPlay {
  readonly choice: Choice;
  readonly setup: Setup;
  /** The bank's words that have been typed. */
  readonly typed: readonly string[];
}

export const SAVED_DUEL = new SavedGameStore<SavedDuel>(
  'duel.game',
  1,
  ({ choice, setup, typed }) => {
    const isPilot = (player: Player): boolean =>
      ['human', ...STRENGTHS].includes(choice.seats[player].pilot);
    return (
      isSetup(setup) &&
      PLAYERS.every(isPilot) &&
      LEVELS.includes(choice.level) &&
      Array.isArray(typed)
    );
  },
);

export function beginDuel(choice: Choice): void {
  if (leaveIfSessionEnded()) return;
  const random = new Random(randomSeed());
  const kitOf = ({ deck, hero }: Seat): Loadout => {
    const drawn = drawKit(random);
    return { deck: deck ?? drawn.deck, hero: hero ?? drawn.hero };
  };
  const setup = {
    rulesVersion: RULES_VERSION,
    seed: random.int(0, 2 ** 31 - 1),
    starter: random.sample(PLAYERS, 1)[0]!,
    kits: { 1: kitOf(choice.seats[1]), 2: kitOf(choice.seats[2]) },
  };
  SAVED_DUEL.begin(owner.peek(), {
    id: randomId(),
    log: encodeLog([]),
    seconds: 0,
    choice,
    setup,
    typed: [],
  });
}
