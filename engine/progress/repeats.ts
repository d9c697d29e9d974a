import { dayOf } from './activity';
import { type ProgressEvent, type Projection } from './event';
import { isUndoOfImport, originalNameOf } from './imports';

// Two tabs or devices can end one game, or answer one question, before either has heard of the
// other. Both events are stored, and only the first reaches the projections. An event is known by
// its fields and not by its type, so a new game gets this by using the same fields:
// - A game has `seconds` and an `id`.
// - An answer has a `course` and a `question`, and the `exam` or the `test` that it belongs to.
// - An event with a `course` and a `test`, but no `question`, ends the try at that test.
// An imported copy counts only if its original does not, and if its import has not been undone.

/** Raise this version with any change to these rules, so that every stored state is rebuilt. */
export const REPEATS_VERSION = 2;

/** This many of the latest exam answers are remembered, which is enough for several long exams. */
const EXAM_ANSWERS_KEPT = 500;

interface TestTry {
  readonly day: number;
  readonly questions: Set<string>;
  hasEnded: boolean;
}

/** This remembers what has been counted so far, so that a repeat can be recognised. */
export interface Counted {
  readonly undoneImports: Set<string>;
  /** This holds the names of the events at the latest `at`. A copy has its original's `at`. */
  latest: { readonly at: number; readonly names: Set<string> };
  readonly games: Set<string>;
  readonly examAnswers: Set<string>;
  /** This maps a course and a test to the latest try, with the questions answered on one day. */
  readonly tries: Map<string, TestTry>;
}

export interface CountedState<State> {
  readonly state: State;
  readonly counted: Counted;
}

export function nothingCounted(): Counted {
  return {
    undoneImports: new Set(),
    latest: { at: 0, names: new Set() },
    games: new Set(),
    examAnswers: new Set(),
    tries: new Map(),
  };
}

/** Records an event, and says whether it counts. Events must come in `compareEvents` order. */
export function countIfNew(counted: Counted, event: ProgressEvent): boolean {
  if (isUndoneOrCopied(counted, event)) return false;
  const { type, id, seconds, course, question, exam, test } = event;
  if (typeof id === 'string' && seconds !== undefined) {
    return addIfNew(counted.games, `${type} ${id}`);
  }
  if (typeof course !== 'string') return true;
  if (typeof exam === 'string' && typeof question === 'string') {
    return countExamAnswer(counted.examAnswers, `${exam} ${question}`);
  }
  if (typeof test !== 'string') return true;
  const key = `${course} ${test}`;
  if (typeof question === 'string') return countTestAnswer(counted.tries, key, question, event);
  const latest = counted.tries.get(key);
  if (latest) latest.hasEnded = true;
  return true;
}

/** Wraps a projection so that it is never given an event that repeats an earlier one. */
export function countingOnce<State>(
  projection: Projection<State>,
): Projection<CountedState<State>> {
  return {
    name: projection.name,
    version: 1000 * REPEATS_VERSION + projection.version,
    empty: (): CountedState<State> => ({ state: projection.empty(), counted: nothingCounted() }),
    apply({ state, counted }, event): void {
      if (countIfNew(counted, event)) projection.apply(state, event);
    },
    isDamaged: (event): boolean => projection.isDamaged(event),
  };
}

/** Gives a projection's state after these events, which must be in order. */
export function applyEvents<State>(
  projection: Projection<State>,
  events: readonly ProgressEvent[],
): State {
  return foldEvents([projection], events)[0]!.state as State;
}

/** Works like `applyEvents` for several projections, which share the search for repeats. */
export function foldEvents(
  projections: readonly Projection<unknown>[],
  events: readonly ProgressEvent[],
): CountedState<unknown>[] {
  const counted = nothingCounted();
  const states = projections.map((projection) => projection.empty());
  for (const event of events) {
    if (!countIfNew(counted, event)) continue;
    projections.forEach((projection, index) => projection.apply(states[index], event));
  }
  return states.map((state) => ({ state, counted }));
}

function isUndoneOrCopied(counted: Counted, event: ProgressEvent): boolean {
  if (isUndoOfImport(event)) counted.undoneImports.add(event.device);
  if (counted.undoneImports.has(event.device)) return true;
  if (counted.latest.at !== event.at) counted.latest = { at: event.at, names: new Set() };
  return !addIfNew(counted.latest.names, originalNameOf(event));
}

function countExamAnswer(latest: Set<string>, key: string): boolean {
  const isNew = addIfNew(latest, key);
  if (latest.size > EXAM_ANSWERS_KEPT) latest.delete(latest.values().next().value!);
  return isNew;
}

/** On a later day a second answer to one question is practice, and so it counts. */
function countTestAnswer(
  tries: Counted['tries'],
  key: string,
  question: string,
  event: ProgressEvent,
): boolean {
  const day = dayOf(event);
  const latest = tries.get(key);
  if (latest?.day === day) {
    if (!latest.hasEnded) return addIfNew(latest.questions, question);
    // Another tab has ended the try that this answer belongs to.
    if (event.continues === true && latest.questions.has(question)) return false;
  }
  tries.set(key, { day, questions: new Set([question]), hasEnded: false });
  return true;
}

function addIfNew(set: Set<string>, key: string): boolean {
  const isNew = !set.has(key);
  set.add(key);
  return isNew;
}
