import { dayOf } from '../progress/activity';
import type { ProgressEvent, Projection } from '../progress/event';
import { answer, type Standing } from '../progress/leitner';
import { isWordNews } from '../progress/word-boxes';
import { wordKey } from '../words/normalise';
import type { PlayableWord } from '../words/word';
import { type EventOf, isDamaged, isStudyEvent, type StudyEvent } from './events';
import { MAX_EXAM_QUESTIONS, RIGHT_TO_CLEAR } from './rules';
import { wordOfId } from './words/word-cards';

export interface Knowledge extends Standing {
  /** Answers in Study, as is the next. */
  readonly right: number;
  readonly wrong: number;
  /** The right answers in a row that would take it off the mistakes list. */
  readonly toClear: number;
  /** A word that was missed, in case the bank lacks it. */
  readonly entry?: PlayableWord;
}

export interface Marks {
  readonly right: number;
  readonly total: number;
}

export interface GivenAnswer {
  readonly isRight: boolean;
  readonly chose?: string;
  /** The answers to it before this one. */
  readonly turn: number;
}

export interface CourseRecord {
  readonly questions: Map<string, Knowledge>;
  readonly favourites: Set<string>;
  readonly lessons: Set<string>;
  /** By test and question: the answers of a test that has been begun. */
  readonly underWay: Map<string, Map<string, GivenAnswer>>;
  /** By test: the marks when it was last finished. */
  readonly finished: Map<string, Marks>;
  readonly answersByDay: Map<number, number>;
  /** The latest answers in exams, as the exam's id and the question's. Only the first of each counts. */
  readonly examAnswers: Set<string>;
  fixedMistakes: number;
  examDay: number | null;
}

export interface StudyRecord {
  /** By `wordKey`. The games move these too, and every course of the bank has them. */
  readonly words: Map<string, Knowledge>;
  readonly courses: Map<string, CourseRecord>;
}

const UNSEEN: Knowledge = { box: 0, answeredAt: 0, right: 0, wrong: 0, toClear: 0 };

export const STUDY_RECORD: Projection<StudyRecord> = {
  name: 'study',
  version: 1,
  empty: (): StudyRecord => ({ words: new Map(), courses: new Map() }),
  apply(record, event): void {
    if (!isStudyEvent(event)) takeGame(record.words, event);
    else {
      if (!record.courses.has(event.course)) record.courses.set(event.course, emptyCourse());
      const course = record.courses.get(event.course)!;
      if (event.type === 'study.answer') takeAnswer(record.words, course, event);
      else takeChoice(course, event);
    }
  },
  isDamaged,
};

export function emptyCourse(): CourseRecord {
  return {
    ...{ questions: new Map(), favourites: new Set(), lessons: new Set(), underWay: new Map() },
    examAnswers: new Set(),
    ...{ finished: new Map(), answersByDay: new Map(), fixedMistakes: 0, examDay: null },
  };
}

function takeAnswer(
  words: StudyRecord['words'],
  course: CourseRecord,
  event: EventOf<'study.answer'>,
): void {
  const { question, right: isRight, test, chose, at } = event;
  if (event.exam !== undefined && !isFirst(course.examAnswers, `${event.exam} ${question}`)) return;
  const word = wordOfId(question);
  const [known, key] = word === undefined ? [course.questions, question] : [words, word];
  const before = known.get(key) ?? UNSEEN;
  const entry = isWordNews(event.words) ? event.words.missed?.[0] : undefined;
  known.set(key, {
    ...judged(before, isRight, at, entry),
    right: before.right + Number(isRight),
    wrong: before.wrong + Number(!isRight),
  });
  if (isRight && before.toClear === 1) course.fixedMistakes++;
  course.answersByDay.set(dayOf(event), (course.answersByDay.get(dayOf(event)) ?? 0) + 1);
  if (test === undefined) return;
  if (!course.underWay.has(test)) course.underWay.set(test, new Map());
  course.underWay.get(test)!.set(question, { isRight, chose, turn: before.right + before.wrong });
}

function isFirst(latest: Set<string>, key: string): boolean {
  if (latest.has(key)) return false;
  if (latest.add(key).size > 2 * MAX_EXAM_QUESTIONS) latest.delete(latest.values().next().value!);
  return true;
}

function takeChoice(course: CourseRecord, event: StudyEvent): void {
  const mark = (set: Set<string>, id: string, on: boolean): unknown =>
    on ? set.add(id) : set.delete(id);
  if (event.type === 'study.favourite') mark(course.favourites, event.question, event.on);
  else if (event.type === 'study.lesson') mark(course.lessons, event.lesson, event.on);
  else if (event.type === 'study.date') course.examDay = event.day;
  else if (event.type === 'study.restart') course.underWay.delete(event.test);
  else if (event.type === 'study.finish') {
    course.underWay.delete(event.test);
    course.finished.set(event.test, { right: event.right, total: event.total });
  }
}

/** As `WORD_BOXES` takes it. A slow word loses its box, but is no mistake. */
function takeGame(words: StudyRecord['words'], { words: news, at }: ProgressEvent): void {
  if (!isWordNews(news)) return;
  const { missed = [], slow = [], right = [], forgotten = [] } = news;
  for (const key of right.map(wordKey)) {
    if (words.has(key)) words.set(key, judged(words.get(key)!, true, at));
  }
  for (const entry of [...missed, ...slow]) {
    const before = words.get(wordKey(entry.word)) ?? UNSEEN;
    const after = judged(before, false, at, entry);
    const toClear = missed.includes(entry) ? after.toClear : before.toClear;
    words.set(wordKey(entry.word), { ...after, toClear });
  }
  for (const word of forgotten) words.delete(wordKey(word));
}

function judged(before: Knowledge, isRight: boolean, at: number, entry?: PlayableWord): Knowledge {
  return {
    ...before,
    ...answer(before.box, isRight, at),
    toClear: isRight ? Math.max(0, before.toClear - 1) : RIGHT_TO_CLEAR,
    ...(entry && { entry: { ...before.entry, ...entry } }),
  };
}
