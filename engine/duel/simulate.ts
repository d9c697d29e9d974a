import { Random } from '../core/random';
import { type Bot, decide } from './bots/bots';
import {
  advance,
  drawKit,
  type Loadout,
  type Match,
  RULES_VERSION,
  type Setup,
  startMatch,
} from './match';
import type { Player } from './state';
import { viewOf } from './view';

/** What it does not name is drawn anew for each pair of games. */
export interface Contestant extends Partial<Loadout> {
  readonly bot: Bot;
}

export interface Statistics {
  games: number;
  /** By contestant. */
  readonly wins: [number, number];
  draws: number;
  starterWins: number;
  rounds: number;
}

/** The match after each move. */
export function* playMatch(setup: Setup, bots: Readonly<Record<Player, Bot>>): Generator<Match> {
  const random = new Random(~setup.seed);
  for (let match = startMatch(setup); ;) {
    const { duel } = match;
    for (const move of decide(bots[duel.turn], viewOf(duel, duel.turn), random)) {
      const next = advance(match, move);
      if ('refusal' in next) throw new Error(`A bot's move was refused: ${next.refusal}`);
      yield (match = next);
      if (match.outcome) return;
    }
  }
}

/** Games come in pairs, with one deal and the sides swapped. */
export function simulate(
  contestants: readonly [Contestant, Contestant],
  games: number,
  seed: number,
  afterEach?: (soFar: Statistics) => void,
): Statistics {
  const random = new Random(seed);
  const totals: Statistics = { games: 0, wins: [0, 0], draws: 0, starterWins: 0, rounds: 0 };
  while (totals.games < games) {
    const dealSeed = random.int(0, 2 ** 31 - 1);
    const drawn = [drawKit(random), drawKit(random)];
    for (const first of ([0, 1] as const).slice(0, games - totals.games)) {
      const [one, two] = [contestants[first], contestants[1 - first]!].map((who, seat) => ({
        bot: who.bot,
        deck: who.deck ?? drawn[seat]!.deck,
        hero: who.hero ?? drawn[seat]!.hero,
      }));
      const setup = {
        rulesVersion: RULES_VERSION,
        seed: dealSeed,
        starter: 1 as const,
        kits: { 1: one!, 2: two! },
      };
      const { outcome, duel } = [...playMatch(setup, { 1: one!.bot, 2: two!.bot })].at(-1)!;
      if (typeof outcome === 'string') totals.draws++;
      else totals.wins[outcome === 1 ? first : 1 - first]!++;
      totals.starterWins += Number(outcome === 1);
      totals.rounds += duel.round;
      totals.games++;
      afterEach?.(totals);
    }
  }
  return totals;
}
