import type { WordEntry } from '../../engine/words/word';
import { bankAtHand } from './kept-bank';

export type Meanings = ReadonlyMap<string, WordEntry>;

/** The bank's words by their text in lower case. None, if this browser has never had a copy. */
export async function loadMeanings(): Promise<Meanings> {
  return new Map((await bankAtHand())?.map((entry) => [entry.word.toLowerCase(), entry]));
}
