import { ApiProperty } from '@nestjs/swagger';
import { CRUSH_RECORD, summarise as summariseCrush } from '../../engine/crush';
import { againstBots, DUEL_RECORD } from '../../engine/duel';
import { ACTIVITY, dayOf, streakOn } from '../../engine/progress/activity';
import { compareEvents, fold, type ProgressEvent } from '../../engine/progress/event';
import { dueAmong, isMastered } from '../../engine/progress/leitner';
import { WORD_BOXES } from '../../engine/progress/word-boxes';
import { countAnswers, examHistory, EXAMS, readiness, STUDY_RECORD } from '../../engine/study';
import { TYPING_RECORD } from '../../engine/typing';

const WORDS_NAMED = 30;
const COURSES_NAMED = 20;

class CourseProgress {
  @ApiProperty({ description: 'Its id.' })
  course!: string;

  @ApiProperty({ type: 'integer' })
  answers!: number;

  @ApiProperty({ type: 'integer' })
  exams!: number;

  @ApiProperty({ type: 'integer' })
  passed!: number;

  @ApiProperty({ type: 'integer' })
  readiness!: number;
}

class CrushProgress {
  @ApiProperty({ type: 'integer' })
  played!: number;

  @ApiProperty({ type: 'integer' })
  best!: number;
}

class DuelProgress {
  @ApiProperty({ type: 'integer' })
  won!: number;

  @ApiProperty({ type: 'integer' })
  lost!: number;

  @ApiProperty({ type: 'integer' })
  drawn!: number;
}

/** The figures of a player's own Progress page. */
export class ProgressResponse {
  @ApiProperty({ type: 'integer' })
  streak!: number;

  @ApiProperty({ type: 'integer' })
  learnt!: number;

  @ApiProperty({ type: 'integer' })
  due!: number;

  @ApiProperty({ type: 'integer' })
  runs!: number;

  @ApiProperty({ type: 'integer' })
  shattered!: number;

  @ApiProperty({ description: 'In WPM.' })
  bestSpeed!: number;

  @ApiProperty({ type: [String], description: 'The first few that are due.' })
  dueWords!: string[];

  @ApiProperty()
  crush!: CrushProgress;

  @ApiProperty({ description: 'Against bots.' })
  duel!: DuelProgress;

  @ApiProperty({ type: [CourseProgress] })
  courses!: CourseProgress[];
}

export function summarise(unordered: readonly ProgressEvent[], now: Date): ProgressResponse {
  const events = unordered.toSorted(compareEvents);
  const { runs, destroyed, bestSpeed } = fold(TYPING_RECORD, events);
  const boxed = [...fold(WORD_BOXES, events).values()];
  const due = dueAmong(boxed, now.getTime());
  const zone = events.findLast((event) => event.zone !== undefined)?.zone;
  const crush = summariseCrush(fold(CRUSH_RECORD, events));
  return {
    streak: streakOn(fold(ACTIVITY, events), dayOf({ at: now.getTime(), zone })),
    learnt: boxed.filter(isMastered).length,
    due: due.length,
    runs,
    shattered: destroyed,
    bestSpeed,
    dueWords: due.slice(0, WORDS_NAMED).map(({ entry }) => entry.word),
    crush: { played: crush.games, best: crush.bestScore },
    duel: againstBots(fold(DUEL_RECORD, events)),
    courses: summariseStudy(events, now.getTime()),
  };
}

function summariseStudy(events: readonly ProgressEvent[], now: number): CourseProgress[] {
  const exams = fold(EXAMS, events);
  return [...fold(STUDY_RECORD, events).courses].slice(0, COURSES_NAMED).map(([course, record]) => {
    const history = examHistory(exams, course, now);
    const passed = history.filter(({ ending }) => ending === 'passed').length;
    const answers = countAnswers({ record });
    return { course, answers, exams: history.length, passed, readiness: readiness(history) };
  });
}
