import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { MINUTE_MS } from '../../../engine/core/time';
import { type Activity, ACTIVITY, dayOf } from '../../../engine/progress/activity';
import {
  type Deck,
  type Exam,
  examHistory,
  type ExamResult,
  EXAMS,
  latestExam,
  Learner,
  type Plan,
  planFor,
  resultOf,
  STUDY_RECORD,
} from '../../../engine/study';
import { derive, now } from '../../client/progress';
import { useStored } from '../../ui/use-stored';

/** Where a player stands in a course at this moment. */
export interface Study {
  readonly learner: Learner;
  readonly plan: Plan;
  readonly history: readonly ExamResult[];
  readonly examUnderWay: Exam | undefined;
  readonly activity: Activity;
  readonly now: number;
  readonly today: number;
}

/** It follows the progress, and the clock past midnight. It is read while the deck is fetched. */
export function useStudy(deck: Deck | undefined): Study | undefined {
  const stored = useStored(() => derive(STUDY_RECORD, EXAMS, ACTIVITY));
  const tick = useTicks(MINUTE_MS);
  return useMemo(() => {
    if (!stored || !deck) return undefined;
    const [[record, exams, activity], moment] = [stored, now()];
    const [learner, today] = [new Learner(deck, record), dayOf(moment)];
    const exam = latestExam(exams, deck.course.id, moment.at);
    return {
      ...{ learner, plan: planFor(learner, today), activity, now: moment.at, today },
      history: examHistory(exams, deck.course.id, moment.at),
      examUnderWay: exam && !resultOf(exam, moment.at) ? exam : undefined,
    };
  }, [deck, stored, tick]);
}

/** Has the component drawn again at that interval. */
export function useTicks(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), ms);
    return (): void => clearInterval(timer);
  }, [ms]);
  return ticks;
}
