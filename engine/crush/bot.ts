import type { Random } from '../core/random';
import { type Played, play } from './game';
import { allCells, neighboursOf } from './grid';
import { wordsOn } from './review';
import { JOKER_RULES, JOKERS, type Power, powerFor } from './rules';
import { byPoints, scoreWord } from './score';
import type { Found } from './solver';
import { type Game, gridOf, type Move } from './state';

export interface BotProfile {
  /** How many of the grid's words it sees, drawn at random. It plays the best of them. */
  readonly sees: number;
  /** Of its moves, in a hundred. */
  readonly slipPercent: number;
  readonly jokerPercent: number;
}

function chooseMove(game: Game, profile: BotProfile, random: Random): Move {
  const roll = random.int(0, 99);
  if (roll < profile.slipPercent) return { path: touchingPair(game, random) };
  if (roll < profile.slipPercent + profile.jokerPercent) {
    const joker = JOKERS[random.int(0, JOKERS.length - 1)]!;
    return { joker, targets: touchingPair(game, random).slice(0, JOKER_RULES[joker].targets) };
  }
  const seen = random
    .sample(wordsOn(game), profile.sees)
    .map(({ word, path }) => ({ path, ...scoreWord(game.dictionary, word) }));
  return { path: seen.sort(byPoints)[0]!.path };
}

/** Each move to the game's end. */
export function* playOut(start: Game, profile: BotProfile, random: Random): Generator<Played> {
  for (let game = start; game.movesLeft > 0;) {
    const played = play(game, chooseMove(game, profile, random));
    if ('refusal' in played) throw new Error(`The bot's move was refused: ${played.refusal}`);
    game = played.game;
    yield played;
  }
}

/** A word that makes the power, and then one that would fire it. For tests, benchmarks and pictures. */
export function prepareBlast(start: Game, power: Power): { game: Game; shot: Found } | undefined {
  for (const { path } of wordsOn(start).filter(({ word }) => powerFor(word.length) === power)) {
    const { game } = play(start, { path }) as Played;
    const shot = wordsOn(game).find((found) => found.path.some((cell) => game.tiles[cell]!.power));
    if (shot) return { game, shot };
  }
  return undefined;
}

function touchingPair({ tiles, setup }: Game, random: Random): number[] {
  const [first] = random.sample(allCells(setup.side), 1);
  return [first!, ...random.sample(neighboursOf(first!, gridOf(tiles, setup.side)), 1)];
}
