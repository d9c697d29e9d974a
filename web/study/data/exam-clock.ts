import {
  type ClockReading,
  type Exam,
  type Exams,
  latestExam,
  resultOf,
  spentOn,
  spentSince,
} from '../../../engine/study';
import { randomId } from '../../client/database';
import { readDraft, writeDraft } from '../../client/drafts';

interface StoredReading extends ClockReading {
  readonly exam: string;
  /** The load of the page that took it, and that page's `performance.now()`. */
  readonly page: string;
  readonly steadyAt: number;
}

const page = randomId();

/**
 * A course's latest exam, with its `spentMs` brought up to this moment. The reading is stored, so
 * that the time left cannot grow in another tab or after a reload.
 */
export function clockedExam(exams: Exams, course: string): Exam | undefined {
  const now = Date.now();
  const exam = latestExam(exams, course, now);
  // One that ended by an answer or was stopped keeps the time that it took.
  if (!exam || resultOf(exam, exam.clockAtStart)) return exam;
  const key = `choice.study-clock.1.${course}`;
  const last = readDraft(key) as StoredReading | undefined;
  const steadyAt = performance.now();
  exam.spentMs =
    last?.exam === exam.id
      ? spentSince(exam, last, now, last.page === page ? steadyAt - last.steadyAt : 0)
      : spentOn(exam, now);
  const reading = { exam: exam.id, spentMs: exam.spentMs, clockAt: now, page, steadyAt };
  writeDraft(key, reading satisfies StoredReading);
  return exam;
}
