import type { ProgressEvent } from '../progress/event';
import { SUBJECTS, type Work } from '../progress/work';
import { isStudyEvent } from './events';
import { type Exams, resultOf } from './exam';
import { ticketTest } from './practice-modes';

/** Gives the work that an event proves. `exams` must include that event. */
export function studyWorkIn(event: ProgressEvent, exams: Exams): Work[] {
  if (!isStudyEvent(event)) return [];
  if (event.type === 'study.finish') {
    const ticket = event.test.split(' ').at(-1)!;
    return event.test === ticketTest(Number(ticket))
      ? [{ subject: SUBJECTS.finishedTicket(event.course, ticket) }]
      : [];
  }
  const exam = exams.get(event.course)?.kept.find(({ id }) => id === event.exam);
  return exam && resultOf(exam)?.ending === 'passed'
    ? [{ subject: SUBJECTS.passedExam(event.course) }]
    : [];
}
