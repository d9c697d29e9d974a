import type { Setup } from '../../../engine/typing';
import type { WordEntry } from '../../../engine/words/word';

export type RunWord = Omit<WordEntry, 'level'>;

/** The page keeps the deck's meanings and translations, which the engine has no use for. */
export interface RunSetup extends Setup {
  readonly deck: readonly RunWord[];
}
