import { foldToPlain } from '../words/fold';
import type { Path } from './grid';
import { foldText } from './language';
import { findPaths } from './solver';
import { type Game, gridOf, textOf } from './state';

/**
 * The paths that typed text may mean. A keyboard may lack a language's letters, so a plain letter
 * also stands for those that are built on it: `celtik` traces ÇELTİK. A word comes before a text
 * that is none, and of two alike, the one that is spelt as typed. If the paths still spell
 * different texts, the player has to choose.
 */
export function pathsForTyped(game: Game, typed: string): Path[] {
  const { dictionary, tiles, setup } = game;
  const grid = gridOf(tiles, setup.side);
  const text = foldText(typed, dictionary.language);
  const exact = findPaths(grid, text);
  if (exact.length > 0 && dictionary.has(text)) return exact;

  const steps = Array.from(typed.normalize('NFC'), (letter) => lettersFor(game, letter));
  const loose = findPaths(grid, steps);
  const words = loose.filter((path) => dictionary.has(textOf(game, path)));
  return [words, exact].find((paths) => paths.length > 0) ?? loose;
}

/** A letter that only the language's own keyboard has stands for itself alone. */
function lettersFor({ dictionary }: Game, typed: string): string {
  if (!/[a-z]/i.test(typed)) return foldText(typed, dictionary.language);
  const plain = foldToPlain(typed);
  return Array.from(dictionary.alphabet.letters)
    .filter((letter) => foldToPlain(letter) === plain)
    .join('');
}
