import { Random } from '../core/random';
import { foldAnswer, readingsOf } from '../memory/judge-answer';

/** A pupil writes the word from its clue, fills a gap in its sentence, picks the word, or picks its clue. */
export const WORD_QUESTION_KINDS = ['write', 'gap', 'pickWord', 'pickClue'] as const;
export const QUESTION_KINDS = [...WORD_QUESTION_KINDS, 'course'] as const;
export type WordQuestionKind = (typeof WORD_QUESTION_KINDS)[number];
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** With `en`, the clues of a word are English meanings. */
export const TEST_LANGUAGES = ['uz', 'ru', 'en'] as const;
export type TestLanguage = (typeof TEST_LANGUAGES)[number];

/** This is all of a question that a pupil's page gets during a test. */
export interface AskedQuestion {
  readonly kind: QuestionKind;
  readonly text: string;
  /** A sentence with a gap comes with its word's clue. */
  readonly hint?: string;
  /** A question without options is answered by typing. */
  readonly options?: readonly string[];
  /** These are the digests of a course's pictures. */
  readonly pictures?: readonly string[];
}

export interface TestQuestion extends AskedQuestion {
  /** Each of these is right. The first is the one that is expected. */
  readonly answers: readonly string[];
  /** The teacher has accepted these too, for everybody. */
  readonly accepted?: readonly string[];
  readonly keepsOrder?: boolean;
  /** This is the `wordKey` of the word that is asked. */
  readonly word?: string;
  /** The question is in a published course, where anybody can look its answer up. */
  readonly isPublished?: boolean;
}

export interface DealtQuestion {
  /** This is the question's place in the teacher's order. */
  readonly index: number;
  readonly asked: AskedQuestion;
}

/** Gives one pupil's order of the questions and of their options, without anything that tells an answer. */
export function dealQuestions(questions: readonly TestQuestion[], seed: number): DealtQuestion[] {
  const random = new Random(seed);
  return random.shuffle([...questions.keys()]).map((index) => {
    const { kind, text, hint, options, pictures, keepsOrder } = questions[index]!;
    const dealt = options && !keepsOrder ? random.shuffle(options) : options;
    return { index, asked: { kind, text, hint, options: dealt, pictures } };
  });
}

/** Says whether two answers to a question count as the same one. */
export function isSameAnswer({ options }: AskedQuestion, given: string, other: string): boolean {
  return options ? given === other : readingsOf(given).includes(foldAnswer(other));
}

export function isRightAnswer(question: TestQuestion, given: string): boolean {
  return [...question.answers, ...(question.accepted ?? [])].some((right) =>
    isSameAnswer(question, given, right),
  );
}
