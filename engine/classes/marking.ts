import { isRightAnswer, type TestQuestion } from './test-question';

/** This is what the server holds of one pupil's answer to one question. */
export interface StoredAnswer {
  readonly text: string;
  /** Of two answers to one question, the one with the greater number was given later. */
  readonly order: number;
  /** This answer arrived after the time had run out. It counts only if the teacher accepts it. */
  readonly lateText?: string;
  /** The late answer arrived when the pupil could already see the right one. */
  readonly isAfterRelease?: boolean;
  /** The teacher has accepted this pupil's answer. */
  readonly isAccepted?: boolean;
}

/** The keys are the questions' places in the teacher's order. */
export type StoredAnswers = Readonly<Record<number, StoredAnswer | undefined>>;

export type Arrival = 'inTime' | 'late' | 'afterRelease';

export const NO_ANSWER: StoredAnswer = { text: '', order: -1 };

/** Gives the answer to store, which is the old one if the new one is only a delayed earlier one. */
export function withAnswer(
  old: StoredAnswer,
  text: string,
  order: number,
  arrival: Arrival,
): StoredAnswer {
  if (order <= old.order) return old;
  if (text === old.text) return { text, order, isAccepted: old.isAccepted };
  if (arrival === 'inTime') return { text, order };
  return {
    ...old,
    order,
    lateText: text,
    ...(arrival === 'afterRelease' && { isAfterRelease: true }),
  };
}

/** Once a pupil has been given extra time, their late answers are in time. */
export function withLateAnswers(answers: StoredAnswers): StoredAnswers {
  const inTime = ({ lateText, ...answer }: StoredAnswer): StoredAnswer => ({
    ...answer,
    text: lateText ?? answer.text,
  });
  return Object.fromEntries(
    Object.entries(answers).map(([index, answer]) => [index, inTime(answer!)]),
  );
}

export function countsAsRight(
  question: TestQuestion,
  { text, isAccepted = false }: StoredAnswer = NO_ANSWER,
): boolean {
  return isAccepted || isRightAnswer(question, text);
}

export function countRight(questions: readonly TestQuestion[], answers: StoredAnswers): number {
  return questions.filter((question, index) => countsAsRight(question, answers[index])).length;
}
