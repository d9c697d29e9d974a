import { WORD_MEMORY } from '../../engine/memory/word-memory';
import { ACTIVITY } from '../../engine/progress/activity';
import { compareEvents, type EventDraft, type ProgressEvent } from '../../engine/progress/event';
import { applyEvents } from '../../engine/progress/repeats';
import {
  answerDraft,
  type Course,
  CourseIndex,
  CourseProgress,
  DEFAULT_EXAM,
  EXAMS,
  type Question,
  STUDY_RECORD,
} from '../../engine/study';
import { DAY, NOON } from './progress';

export const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>';

/** Makes a question whose right option has the text "right". */
export function questionOf(id: string, fields: Partial<Question> = {}): Question {
  const wording = { lang: 'en', text: `What of ${id}?`, options: ['right', 'wrong', 'worse'] };
  return {
    id,
    topic: '',
    wordings: [{ ...wording, correct: 1, explanation: `Since ${id}.` }],
    ...fields,
  };
}

/** Makes questions with the ids q0, q1 and so on. */
export function questionsOf(count: number, fieldsOf?: (index: number) => Partial<Question>) {
  return Array.from({ length: count }, (_, index) => questionOf(`q${index}`, fieldsOf?.(index)));
}

export function courseOf(fields: Partial<Course> = {}): Course {
  return {
    id: 'c',
    revision: '1',
    names: [{ lang: 'en', title: 'C' }],
    isSample: false,
    fromBank: false,
    exam: DEFAULT_EXAM,
    baseAmount: { name: '', value: 0, currency: '' },
    topics: [],
    questions: questionsOf(30),
    handbook: [],
    pictures: [],
    ...fields,
  };
}

export function bankCourse(words, more = {}) {
  const bank = { words, synonyms: [], themes: [], realWords: [], ...more };
  return courseOf({ fromBank: true, questions: [], bank });
}

/** Collects one learner's events in one course. Its clock advances by a second at each event. */
export class Pupil {
  readonly events: ProgressEvent[] = [];
  now = NOON;
  zone = 0;
  courseIndex: CourseIndex;

  constructor(course = courseOf()) {
    this.courseIndex = new CourseIndex(course);
  }

  get progress() {
    return new CourseProgress(
      this.courseIndex,
      this.derive(STUDY_RECORD),
      this.derive(WORD_MEMORY),
    );
  }

  get exams() {
    return this.derive(EXAMS);
  }

  get activity() {
    return this.derive(ACTIVITY);
  }

  derive<State>(projection: Parameters<typeof applyEvents<State>>[0]) {
    return applyEvents(projection, this.events.toSorted(compareEvents));
  }

  addEvent(draft: EventDraft) {
    this.events.push({
      at: this.now,
      zone: this.zone,
      ...draft,
      device: 'd',
      seq: this.events.length,
    });
    this.now += 1000;
  }

  /** Answers a question rightly yesterday and today. */
  master(id: string) {
    this.now -= DAY;
    this.answer(id, '+');
    this.now += DAY;
    this.answer(id, '+');
  }

  /** `verdicts` has a + for each right answer and a - for each wrong one. At a space, 15 days pass. */
  answer(id: string, verdicts: string, where = {}) {
    for (const verdict of verdicts) {
      if (verdict === ' ') {
        this.now += 15 * DAY;
        continue;
      }
      const shown = this.progress.showQuestion(id, 'en', 1);
      const option = verdict === '+' ? shown.right : (shown.right + 1) % shown.options.length;
      this.addEvent(answerDraft(this.courseIndex.key, shown, option, 5, where));
    }
  }
}

export const worded = (text: string, correct = 1) => ({
  wordings: [{ lang: 'en', text, options: ['a', 'b'], correct }],
});

export const TRANSLATED = [
  { lang: 'en', text: 'What does red mean?', options: ['Go', 'Stop', 'Wait'], correct: 2 },
  { lang: 'ru', text: 'Что означает красный?', options: ['Ехать', 'Стоять', 'Ждать'], correct: 2 },
];
