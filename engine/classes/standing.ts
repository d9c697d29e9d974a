import { MINUTE_MS } from '../core/time';
import { SUBJECTS } from '../progress/work';
import type { Goal } from './goals';

/** Work is recorded as when it was done, when the server received it, and its amount. */
export type WorkEntry = readonly [doneAt: number, arrivedAt: number, amount: number];
/** The keys are the subjects of the work. */
export type WorkLog = Map<string, WorkEntry[]>;

/** A clock that is wrong by less than this is not corrected, because a slow request looks the same. */
export const CLOCK_TOLERANCE_MS = 5 * MINUTE_MS;

export interface Demand {
  readonly goal: Goal;
  /** This is a source of words, or a course's `progressKey`. */
  readonly scope: string;
  readonly amount: number;
  /** These are the `wordKey`s, or the numbers of the tickets. */
  readonly targets: readonly string[];
  readonly setAt: number;
}

export interface Standing {
  /** It is 0 only if nothing has been done, and 100 only if the goal is met. */
  readonly percent: number;
  /** The goal was met at this time, and the server learnt of that at `arrivedAt`. */
  readonly doneAt?: number;
  readonly arrivedAt?: number;
  /** These targets have not been reached. */
  readonly remaining: readonly string[];
}

/**
 * Judges a pupil's work against an assignment. Stars and open letters are for good, so they count
 * whenever they were won. Other work counts only if it was done after the assignment was set.
 */
export function standingOf(log: WorkLog, demand: Demand): Standing {
  const { goal, scope, amount, targets, setAt } = demand;
  const ever = (subject: string): WorkEntry[] => inOrder(log.get(subject) ?? []);
  const since = (subject: string): WorkEntry[] =>
    ever(subject).filter(
      ([doneAt, arrivedAt]) => arrivedAt >= setAt && doneAt >= setAt - CLOCK_TOLERANCE_MS,
    );
  const reach = (needed: number, workOn: (target: string) => WorkEntry[]): Standing => {
    const firsts = targets.map((target) => workOn(target)[0]);
    const steps = inOrder(firsts.filter((first) => first !== undefined)).map(asOneStep);
    return { ...sumUp(steps, needed), remaining: targets.filter((_, place) => !firsts[place]) };
  };
  switch (goal) {
    case 'finish': {
      const bosses = reach(targets.length, (key) => ever(SUBJECTS.wonBoss(scope, key)));
      // A word whose stage is won, and whose boss is not, is half done.
      const halves = bosses.remaining.filter((key) =>
        log.has(SUBJECTS.wonStage(scope, key)),
      ).length;
      return {
        ...bosses,
        percent: percentOf(targets.length - bosses.remaining.length + halves / 2, targets.length),
      };
    }
    case 'recall':
      return reach(Math.ceil((targets.length * amount) / 100), (key) =>
        since(SUBJECTS.recalled(key)),
      );
    case 'tickets':
      return reach(targets.length, (ticket) => since(SUBJECTS.finishedTicket(scope, ticket)));
    case 'exam':
      return sumUp(since(SUBJECTS.passedExam(scope)).map(asOneStep), 1);
    case 'minutes':
      return sumUp(since(SUBJECTS.trainingSeconds), amount * 60);
    case 'letters': {
      const lessons = ever(SUBJECTS.openLetters);
      const most = lessons.reduce((best, [, , open]) => Math.max(best, open), 0);
      const enough = lessons.filter(([, , open]) => open >= amount);
      return { ...sumUp(enough, amount), percent: percentOf(most, amount) };
    }
  }
}

function inOrder(entries: readonly WorkEntry[]): WorkEntry[] {
  return [...entries].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

function asOneStep([doneAt, arrivedAt]: WorkEntry): WorkEntry {
  return [doneAt, arrivedAt, 1];
}

/** Adds up the amounts, in the order in which the work was done, until they reach `needed`. */
function sumUp(entries: readonly WorkEntry[], needed: number): Standing {
  let sum = 0;
  let lastArrival = 0;
  for (const [doneAt, arrivedAt, amount] of entries) {
    sum += amount;
    lastArrival = Math.max(lastArrival, arrivedAt);
    if (sum >= needed) return { percent: 100, doneAt, arrivedAt: lastArrival, remaining: [] };
  }
  return { percent: percentOf(sum, needed), remaining: [] };
}

function percentOf(done: number, needed: number): number {
  return done === 0 ? 0 : Math.min(100, Math.max(1, Math.floor((100 * done) / needed)));
}
