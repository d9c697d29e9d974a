import type { Random } from '../core/random';
import { MINUTE_MS } from '../core/time';
import { dayOf } from '../progress/activity';
import type { Draft, Projection } from '../progress/event';
import type { Card } from './card';
import { type EventOf, isDamaged, isStudyEvent, studyDraft } from './events';
import type { Learner } from './learner';

/** It holds its own questions and format, so no edit of the course reaches it. */
export interface Exam {
  readonly id: string;
  readonly startedAt: number;
  readonly day: number;
  readonly endsAt: number;
  readonly allowedErrors: number;
  readonly cards: readonly Card[];
  /** For each card, the option that was chosen. */
  readonly chosen: (number | undefined)[];
  /** Of its last event. The next must be dated after it, whatever a clock says. */
  lastAt: number;
  isStopped: boolean;
}

export interface ExamResult {
  readonly startedAt: number;
  readonly day: number;
  readonly ending: 'passed' | 'errors' | 'time' | 'left';
  readonly right: number;
  readonly length: number;
  readonly seconds: number;
}

interface CourseExams {
  readonly settled: ExamResult[];
  /** The latest, and any that was still under way on another device when that began. */
  kept: Exam[];
}

/** By course. */
export type Exams = Map<string, CourseExams>;

export const EXAMS: Projection<Exams> = {
  name: 'exams',
  version: 1,
  empty: (): Exams => new Map(),
  apply(exams, event): void {
    if (event.exam === undefined || !isStudyEvent(event)) return;
    if (event.type === 'study.exam') {
      begin(exams, event);
      return;
    }
    const exam = exams.get(event.course)?.kept.find(({ id }) => id === event.exam);
    if (!exam || resultOf(exam, exam.lastAt)) return;
    if (event.type === 'study.stop') Object.assign(exam, { isStopped: true, lastAt: event.at });
    else if (event.type === 'study.answer' && event.at < exam.endsAt) choose(exam, event);
  },
  isDamaged,
};

/** Random questions of the course, or all if it has too few. */
export function examDraft(learner: Learner, id: string, language: string, random: Random): Draft {
  const { items, course } = learner.deck;
  const { questions, minutes, errors } = course.exam;
  const cards = random
    .sample(items, questions)
    .map((item) => learner.card(item.id, language, random.int(0, 2 ** 31)));
  return studyDraft('study.exam', course.id, { exam: id, minutes, errors, cards });
}

export function errorsIn({ cards, chosen }: Exam): number {
  return cards.filter(({ right }, place) => (chosen[place] ?? right) !== right).length;
}

/** None while it is under way. */
export function resultOf(exam: Exam, now: number): ExamResult | undefined {
  const { startedAt, day, endsAt, cards, chosen, lastAt } = exam;
  const ending = endingOf(exam, now);
  if (!ending) return undefined;
  const right = cards.filter((card, place) => chosen[place] === card.right).length;
  const seconds = Math.round(((ending === 'time' ? endsAt : lastAt) - startedAt) / 1000);
  return { startedAt, day, ending, right, length: cards.length, seconds };
}

/** The one that is under way, or else the last. */
export function latestExam(exams: Exams, course: string, now: number): Exam | undefined {
  const kept = exams.get(course)?.kept ?? [];
  return kept.findLast((exam) => !resultOf(exam, now)) ?? kept.at(-1);
}

/** The oldest first. */
export function examHistory(exams: Exams, course: string, now: number): ExamResult[] {
  const { settled = [], kept = [] } = exams.get(course) ?? {};
  const ended = kept.flatMap((exam) => resultOf(exam, now) ?? []);
  return [...settled, ...ended].sort((a, b) => a.startedAt - b.startedAt);
}

function endingOf(exam: Exam, now: number): ExamResult['ending'] | undefined {
  if (errorsIn(exam) > exam.allowedErrors) return 'errors';
  if (exam.chosen.every((option) => option !== undefined)) return 'passed';
  if (exam.isStopped) return exam.lastAt < exam.endsAt ? 'left' : 'time';
  return now < exam.endsAt ? undefined : 'time';
}

function begin(exams: Exams, event: EventOf<'study.exam'>): void {
  const { course, exam: id, at, minutes, errors, cards } = event;
  if (!exams.has(course)) exams.set(course, { settled: [], kept: [] });
  const own = exams.get(course)!;
  own.settled.push(...own.kept.flatMap((exam) => resultOf(exam, at) ?? []));
  own.kept = own.kept.filter((exam) => !resultOf(exam, at));
  own.kept.push({
    ...{ id, startedAt: at, day: dayOf(event), endsAt: at + minutes * MINUTE_MS, lastAt: at },
    ...{ allowedErrors: errors, cards, chosen: cards.map(() => undefined), isStopped: false },
  });
}

/** Answers are final. */
function choose(exam: Exam, { question, option, at }: EventOf<'study.answer'>): void {
  const place = exam.cards.findIndex(({ id }) => id === question);
  if (place < 0 || option === undefined || exam.chosen[place] !== undefined) return;
  exam.chosen[place] = option;
  exam.lastAt = at;
}
