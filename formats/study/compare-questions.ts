import { type Question, searchKey, type Wording } from '../../engine/study';
import { ALIKE, likenessOfLetters, likenessOfWords } from './likeness';

// What an edit or a file does to a question: whether it is still the same question, and whether
// its languages still agree on the answer. No program can read a translation, so these rules
// compare each language with what it was before.

type Wordings = readonly Wording[];
type AnswerChange = 'same' | 'reworded' | 'other';

/** Questions about pictures often share their text, so they must share some options too. */
const ALIKE_OPTIONS = 0.25;
/** An option whose letters are this alike has only had a slip mended. */
const ALIKE_BUT_FOR_A_SLIP = 0.75;

export function rightAnswerOf({ options, correct }: Wording): string {
  return options[correct - 1] ?? '';
}

export function wholeTextOf({ text, options }: Wording): string {
  return [text, ...options].join(' ');
}

/** Tells a correction or a translation of a stored question from another question with its id. */
export function isSameQuestion(stored: Question, given: Wordings): boolean {
  const pairs = given.flatMap((after) =>
    stored.wordings
      .filter(({ lang }) => lang === after.lang || lang === '' || after.lang === '')
      .map((before) => ({ before, after })),
  );
  const hasPicture = stored.image !== undefined || stored.sign !== undefined;
  if (pairs.some(({ before, after }) => areAlike(before, after, hasPicture))) return true;
  const areNewLanguages = pairs.every(({ before, after }) => after.lang && !before.lang);
  return areNewLanguages && given[0]!.options.length === stored.wordings[0]!.options.length;
}

/** Every language has as many options, and the right one in the same place. */
export function areAligned(wordings: Wordings): boolean {
  return haveEqualCounts(wordings) && new Set(wordings.map(({ correct }) => correct)).size <= 1;
}

/** Answers that were given before say nothing about the question as it is after. */
export function hasOtherAnswer(before: Wordings, after: Wordings): boolean {
  const changes = answerChanges(before, after);
  if (changes.length > 0) return changes.includes('other');
  return compareAnswers(before[0]!, after[0]!) === 'other';
}

/** Some languages got another right answer or another number of options, and some did not. */
export function leavesLanguageBehind(before: Wordings, after: Wordings): boolean {
  if (haveEqualCounts(before) && !haveEqualCounts(after)) return true;
  const isRepair = !areAligned(before) && areAligned(after);
  const changes = answerChanges(before, after);
  return !isRepair && changes.includes('other') && changes.includes('same');
}

/** This also holds when a right answer is only reworded, since "not" is a small change too. */
export function mayLeaveLanguageBehind(before: Wordings, after: Wordings): boolean {
  const changes = answerChanges(before, after);
  const isPartial = changes.includes('same') && changes.some((change) => change !== 'same');
  return isPartial || leavesLanguageBehind(before, after);
}

function areAlike(before: Wording, after: Wording, hasPicture: boolean): boolean {
  if (likenessOfWords(wholeTextOf(before), wholeTextOf(after)) < ALIKE) return false;
  // Questions on one subject share most of their words, but not their text and answer both.
  const hasOtherText = withoutStyle(before.text) !== withoutStyle(after.text);
  if (hasOtherText && compareAnswers(before, after) === 'other') return false;
  // Many questions share a text such as "Choose the correct sentence."
  if (!before.options.some((option) => isKept(option, after.options))) return false;
  const options = likenessOfWords(before.options.join(' '), after.options.join(' '));
  return !hasPicture || options >= ALIKE_OPTIONS;
}

/** Says whether an option is still there, perhaps with words added or removed, or a slip mended. */
function isKept(option: string, options: readonly string[]): boolean {
  const old = ` ${withoutStyle(option)} `;
  return options.some((other) => {
    const now = ` ${withoutStyle(other)} `;
    return (
      now.includes(old) || old.includes(now) || likenessOfLetters(old, now) >= ALIKE_BUT_FOR_A_SLIP
    );
  });
}

function haveEqualCounts(wordings: Wordings): boolean {
  return new Set(wordings.map(({ options }) => options.length)).size <= 1;
}

/** It has one item for each language that both have. */
function answerChanges(before: Wordings, after: Wordings): AnswerChange[] {
  return before.flatMap((old) => {
    const now = after.find(({ lang }) => lang === old.lang);
    return now ? compareAnswers(old, now) : [];
  });
}

function compareAnswers(before: Wording, after: Wording): AnswerChange {
  const old = rightAnswerOf(before);
  const now = rightAnswerOf(after);
  if (old === now) return 'same';
  if (before.options.includes(now) || after.options.includes(old)) return 'other';
  if (withoutStyle(old) === withoutStyle(now)) return 'same';
  const isAlike = digitsIn(old) === digitsIn(now) && likenessOfLetters(old, now) >= ALIKE;
  return isAlike ? 'reworded' : 'other';
}

function withoutStyle(text: string): string {
  return searchKey(text).replace(/[.;!]$/, '');
}

function digitsIn(text: string): string {
  return text.replace(/\D/g, '');
}
