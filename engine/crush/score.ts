import type { Dictionary } from './dictionary';
import type { Alphabet } from './language';

export interface Valued {
  readonly word: string;
  readonly value: number;
}

export interface Scored extends Valued {
  /** Longest first. */
  readonly subWords: readonly Valued[];
  /** With the sub-words'. */
  readonly points: number;
  /** It counts the word and its sub-words, and multiplies nothing. */
  readonly combo: number;
}

export function valueOf(text: string, { points }: Alphabet): number {
  let sum = 0;
  for (const letter of text) sum += points.get(letter)!;
  return sum;
}

export function scoreWord(dictionary: Dictionary, word: string): Scored {
  const inside = new Set(
    Array.from(word).flatMap((_, start) => dictionary.wordsAtStart(word.slice(start))),
  );
  inside.delete(word);
  const subWords = [...inside]
    .sort((a, b) => b.length - a.length)
    .map((part) => ({ word: part, value: valueOf(part, dictionary.alphabet) }));
  const value = valueOf(word, dictionary.alphabet);
  const points = subWords.reduce((sum, part) => sum + part.value, value);
  return { word, value, subWords, points, combo: subWords.length + 1 };
}

/** The most points first, and among equals in a fixed order. */
export function byPoints(a: Pick<Scored, 'word' | 'points'>, b: typeof a): number {
  return b.points - a.points || (a.word < b.word ? -1 : 1);
}
