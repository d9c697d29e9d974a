import type { PlayableWord } from '../../../engine/words/word';

export const CLUES = ['word', 'meaning', 'translation'] as const;
/** What falls. All but the word itself is Recall. */
export type Clue = (typeof CLUES)[number];

export interface PracticeChoice {
  /** `bank`, `due`, `weak`, `missed`, an own list's id after `list-`, or a class list's after `class-`. */
  readonly source: string;
  /** The words of `missed`. */
  readonly missed?: readonly PlayableWord[];
  /** The words of the last review of `due`. Play again takes them if no other word is due. */
  readonly reviewed?: readonly PlayableWord[];
  readonly wpm: number;
  readonly adapts: boolean;
  readonly clue: Clue;
  /** Each word is said as it shatters. */
  readonly speaks: boolean;
}

export const DEFAULT_PRACTICE: PracticeChoice = {
  source: 'bank',
  wpm: 30,
  adapts: true,
  clue: 'word',
  speaks: false,
};

export function needsLevel({ source }: PracticeChoice): boolean {
  return source === 'bank' || source === 'weak';
}
