import { MAX_TRAINING_MINUTES } from './limits';

export const KEYBOARD_SOURCE = 'keyboard';

/** Each kind of material has its own goals. The first is the usual one. */
export const GOALS = {
  words: ['finish', 'recall'],
  keyboard: ['letters', 'minutes'],
  course: ['tickets', 'exam'],
} as const;
export type MaterialKind = keyof typeof GOALS;
export type Goal = (typeof GOALS)[MaterialKind][number];

/** The amount of `recall` is a percentage. Keyboard training begins with four letters open. */
export const AMOUNTS: Partial<Record<Goal, Record<'least' | 'usual' | 'most', number>>> = {
  recall: { least: 1, usual: 80, most: 100 },
  letters: { least: 5, usual: 10, most: 26 },
  minutes: { least: 1, usual: 15, most: MAX_TRAINING_MINUTES },
};

/** A source is `class-` and a shared list's id, `unit-PACK.UNIT`, `course-` and a course's id, or `keyboard`. */
export function kindOfSource(source: string): MaterialKind {
  if (source === KEYBOARD_SOURCE) return 'keyboard';
  return source.startsWith('course-') ? 'course' : 'words';
}
