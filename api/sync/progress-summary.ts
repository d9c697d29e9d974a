import { DAY_MS, MINUTE_MS } from '../../engine/core/time';
import { CRUSH_RECORD, summarise as summariseCrush } from '../../engine/crush';
import { againstBots, DUEL_RECORD } from '../../engine/duel';
import { ACTIVITY, dayOf, streakOn } from '../../engine/progress/activity';
import type { ProgressEvent } from '../../engine/progress/event';
import { dueAmong, dueAt, isMastered } from '../../engine/progress/leitner';
import { countIfNew, nothingCounted, REPEATS_VERSION } from '../../engine/progress/repeats';
import { isWordNews, WORD_BOXES, type WordNews } from '../../engine/progress/word-boxes';
import {
  countAnswers,
  courseIdOf,
  examHistory,
  EXAMS,
  latestExam,
  readiness,
  resultOf,
  STUDY_RECORD,
} from '../../engine/study';
import { TYPING_RECORD } from '../../engine/typing';
import type { PlayableWord } from '../../engine/words/word';
import type { CourseProgress, ProgressResponse } from './progress.dto';

const WORDS_NAMED = 30;
const COURSES_NAMED = 20;
const PROJECTIONS = [
  ACTIVITY,
  WORD_BOXES,
  TYPING_RECORD,
  CRUSH_RECORD,
  DUEL_RECORD,
  STUDY_RECORD,
  EXAMS,
];

/** Raise the first number with any change to the figures, so that stored ones are made again. */
export const SUMMARY_VERSION = [
  1,
  REPEATS_VERSION,
  ...PROJECTIONS.map(({ version }) => version),
].join('.');

/** Sums up a player's events as they pass, so that they need not all be in memory at once. */
export class ProgressSummary {
  private readonly activity = ACTIVITY.empty();
  private readonly boxes = WORD_BOXES.empty();
  private readonly typing = TYPING_RECORD.empty();
  private readonly crush = CRUSH_RECORD.empty();
  private readonly duel = DUEL_RECORD.empty();
  private readonly study = STUDY_RECORD.empty();
  private readonly exams = EXAMS.empty();
  private readonly counted = nothingCounted();
  private zone = 0;

  /** Events must come in the order of `compareEvents`. */
  add({ words, ...event }: ProgressEvent): void {
    this.zone = event.zone ?? this.zone;
    if (!countIfNew(this.counted, event)) return;
    if (isWordNews(words)) WORD_BOXES.apply(this.boxes, { ...event, words: bareNews(words) });
    ACTIVITY.apply(this.activity, event);
    TYPING_RECORD.apply(this.typing, event);
    CRUSH_RECORD.apply(this.crush, event);
    DUEL_RECORD.apply(this.duel, event);
    STUDY_RECORD.apply(this.study, event);
    EXAMS.apply(this.exams, event);
  }

  figuresAt(now: number): ProgressResponse {
    const { runs, destroyed, bestSpeed } = this.typing;
    const boxed = [...this.boxes.values()];
    const due = dueAmong(boxed, now);
    const crush = summariseCrush(this.crush);
    return {
      streak: streakOn(this.activity, dayOf({ at: now, zone: this.zone })),
      learnt: boxed.filter(isMastered).length,
      due: due.length,
      runs,
      shattered: destroyed,
      bestSpeed: bestSpeed > 0 ? bestSpeed : null,
      dueWords: due.slice(0, WORDS_NAMED).map(({ entry }) => entry.word),
      crush: { played: crush.games, best: crush.bestScore },
      duel: againstBots(this.duel),
      courses: this.coursesAt(now),
    };
  }

  /** The figures hold until the player's midnight, the next due word or the end of an exam. */
  nextChangeAfter(now: number): number {
    const isUnderWay = (course: string): boolean => {
      const exam = latestExam(this.exams, course, now);
      return exam !== undefined && resultOf(exam, now) === undefined;
    };
    if ([...this.exams.keys()].some(isUnderWay)) return now;
    const midnight = (dayOf({ at: now, zone: this.zone }) + 1) * DAY_MS - this.zone * MINUTE_MS;
    const dueTimes = Array.from(this.boxes.values(), dueAt).filter((time) => time > now);
    return dueTimes.reduce((first, time) => Math.min(first, time), midnight);
  }

  private coursesAt(now: number): CourseProgress[] {
    return [...this.study.courses].slice(0, COURSES_NAMED).map(([course, record]) => {
      const history = examHistory(this.exams, course, now);
      const passed = history.filter(({ ending }) => ending === 'passed').length;
      const answers = countAnswers({ record });
      return {
        course: courseIdOf(course),
        answers,
        exams: history.length,
        passed,
        readiness: readiness(history),
      };
    });
  }
}

/** The boxes would keep each word's meanings and unknown fields, which no figure needs. */
function bareNews(news: WordNews): WordNews {
  const bare = (entries: readonly PlayableWord[] = []): PlayableWord[] =>
    entries.map(({ word, points }) => ({ word, points }));
  return { ...news, missed: bare(news.missed), slow: bare(news.slow), wanted: bare(news.wanted) };
}
