import { alphabetsIn, isWrongLayout } from '../words/alphabet';
import { gappedExample } from '../words/clue';
import { editDistance } from '../words/edit-distance';
import { foldToPlain, isFolded } from '../words/fold';
import type { DetailedWord } from '../words/vocabulary';
import type { Clue } from './review';

/** In a shorter word, one wrong letter makes another word rather than a slip. */
const MIN_LETTERS_FOR_SLIP = 4;

export type Judgement = 'right' | 'otherWord' | 'wrongLayout' | 'slip' | 'wrong';

/** Judges a typed answer. `alike` has the other words of the player's list that have the same clue. */
export function judgeAnswer(
  typed: string,
  word: DetailedWord,
  clue: Clue | 'word',
  alike: readonly string[] = [],
): Judgement {
  const answers = readingsOf(typed);
  const isAmong = (texts: readonly string[]): boolean =>
    texts.some((text) => answers.includes(foldAnswer(text)));
  const inGap = clue === 'sentence' ? (gappedExample(word)?.form ?? []) : [];
  const accepted = [word.word, word.spellings ?? [], inGap].flat();
  if (isAmong(accepted)) return 'right';
  if (isAmong([...otherWordsFor(word, clue), ...alike])) return 'otherWord';
  if (isWrongLayout(typed, alphabetsIn(word.word))) return 'wrongLayout';
  return accepted.some((text) => isOneSlip(answers[0]!, foldAnswer(text))) ? 'slip' : 'wrong';
}

/** Gives the words that fit a clue as well as this one does. */
export function otherWordsFor(word: DetailedWord, clue: Clue | 'word'): readonly string[] {
  if (clue === 'word') return [];
  return (clue === 'sound' ? word.homophones : word.synonyms) ?? [];
}

/** Gives a typed answer as it is, and without the `to` or the article that a pupil may put before it. */
export function readingsOf(typed: string): string[] {
  return [foldAnswer(typed), foldAnswer(typed.replace(/^\s*(to|an?|the) /i, ''))];
}

/** A hyphen, a space and the mark at a phrase's end are not part of knowing a word. */
export function foldAnswer(text: string): string {
  if (isFolded(text)) return text;
  return foldToPlain(text)
    .replaceAll('-', ' ')
    .replace(/[.!?]$/, '');
}

function isOneSlip(typed: string, word: string): boolean {
  return word.length >= MIN_LETTERS_FOR_SLIP && editDistance(typed, word) === 1;
}
