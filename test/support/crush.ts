import { openDictionary } from '../../api/crush/dictionaries';
import { Random } from '../../engine/core/random';
import {
  type CrushEvent,
  Dictionary,
  type Game,
  type Language,
  type Move,
  newGame,
  play,
  playOut,
  type Power,
  type Setup,
} from '../../engine/crush';

export function setupOf(more: Partial<Setup> = {}): Setup {
  return { rulesVersion: 1, dictionary: 'en-1', seed: 1, side: 8, moves: 20, ...more };
}

export function dealt(more: Partial<Setup> = {}) {
  const setup = setupOf(more);
  return newGame(openDictionary(setup.dictionary), setup);
}

/** To the game's end, with no slip and no joker. */
export function botGame(start: Game) {
  return [...playOut(start, { sees: 20, slipPercent: 0, jokerPercent: 0 }, new Random(1))].at(-1)
    .game;
}

interface Layout {
  words?: string;
  language?: Language;
  powers?: Record<number, Power>;
  side?: number;
}

/** A game whose top rows begin as given. Every other tile is a j, and a tile's id is its cell. */
export function laidOut(
  rows: string[],
  { words, language = 'en', powers = {}, side = 6 }: Layout = {},
): Game {
  const setup = setupOf({ side, dictionary: `${language}-1` });
  const dictionary = words
    ? new Dictionary(language, words.split(' '))
    : openDictionary(setup.dictionary);
  const tiles = Array.from({ length: side * side }, (_, id) => ({
    id,
    letter: rows[Math.floor(id / side)]?.[id % side] ?? 'j',
    power: powers[id],
  }));
  return { ...newGame(dictionary, setup), tiles };
}

export function played(game: Game, move: Move | number[]) {
  const result = play(game, Array.isArray(move) ? { path: move } : move);
  if ('refusal' in result) throw new Error(result.refusal);
  return result;
}

/** The cells that are empty when the last blast is over, before anything falls. */
export function holesOf(events: readonly CrushEvent[]) {
  const { tiles } = events.findLast(({ type }) => ['burst', 'power', 'joker'].includes(type));
  return tiles.flatMap((tile, cell) => (tile ? [] : [cell]));
}

export const range = (from: number, to: number, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
