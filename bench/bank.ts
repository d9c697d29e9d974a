import type { WordEntry } from '../engine/words/word';

/** The shipped words again and again, each time with another ending. */
export function enlarge(bank: readonly WordEntry[], length: number): WordEntry[] {
  return Array.from({ length }, (_, index) => {
    const entry = bank[index % bank.length]!;
    const round = Math.floor(index / bank.length);
    return { ...entry, word: round === 0 ? entry.word : `${entry.word}${round}` };
  });
}
