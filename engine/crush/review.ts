import { byPoints, type Scored, scoreWord } from './score';
import { type Found, findWords } from './solver';
import { type Game, gridOf } from './state';

export function wordsOn({ dictionary, tiles, setup }: Game): Found[] {
  return findWords(dictionary, gridOf(tiles, setup.side));
}

/** The words that stood on a grid on which the player had a move, and were never played. Best first. */
export function missedWords(games: readonly Game[]): Scored[] {
  const last = games.at(-1)!;
  const grids = new Map(
    games.filter(({ movesLeft }) => movesLeft > 0).map((one) => [one.tiles, one]),
  );
  const missed = new Set(
    [...grids.values()].flatMap((one) => wordsOn(one).map(({ word }) => word)),
  );
  for (const { word, subWords } of last.words) {
    missed.delete(word);
    for (const part of subWords) missed.delete(part.word);
  }
  return [...missed].map((word) => scoreWord(last.dictionary, word)).sort(byPoints);
}
