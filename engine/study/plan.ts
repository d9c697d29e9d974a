import type { Learner } from './learner';
import { GOAL } from './rules';
import { countMastered } from './statistics';

export interface Plan {
  /** None without an exam date, or once that has passed. */
  readonly daysLeft?: number;
  /** Only the mistakes and the tips are offered, and there is no goal. */
  readonly isExamDay: boolean;
  readonly goal: number;
  readonly answered: number;
}

/** `today` is the local day. */
export function planFor(learner: Learner, today: number): Plan {
  const { examDay, answersByDay } = learner.record;
  const answered = answersByDay.get(today) ?? 0;
  if (examDay === null || examDay < today) return { isExamDay: false, goal: GOAL.usual, answered };
  const daysLeft = examDay - today;
  if (daysLeft <= GOAL.examDayFrom) return { daysLeft, isExamDay: true, goal: 0, answered };
  const unmastered = learner.deck.items.length - countMastered(learner);
  const goal = Math.max(GOAL.least, Math.ceil((GOAL.answersToMaster * unmastered) / daysLeft));
  return { daysLeft, isExamDay: false, goal, answered };
}
