import { type Found, type Game, POWER_WORD_LETTERS, wordsOn } from '../../../engine/crush';
import type { Meanings } from '../../client/meanings';

export type Hint = 'first' | 'longer' | 'power' | 'combo' | 'jokers';

/** After this many words the first game has said all that it has to. */
const HINTED_WORDS = 6;

/** A word to begin with: one of the bank's if there is any, and just long enough to leave a power. */
export function exampleOn(game: Game, meanings: Meanings): Found {
  const fault = ({ word }: Found): number =>
    Math.abs(word.length - POWER_WORD_LETTERS) + (meanings.has(word) ? 0 : 2);
  return wordsOn(game).reduce((best, found) => (fault(found) < fault(best) ? found : best));
}

export function hintFor({ words, tiles }: Game, hasJokers: boolean): Hint | undefined {
  if (words.length === 0) return 'first';
  if (words.length >= HINTED_WORDS) return undefined;
  if (words.length <= 2) return tiles.some(({ power }) => power) ? 'power' : 'longer';
  return words.length === 3 || !hasJokers ? 'combo' : 'jokers';
}
