import type { Random } from '../../../engine/core/random';
import type { WordBoxes } from '../../../engine/progress/word-boxes';
import { wordKey } from '../../../engine/words/normalise';
import type { Level, WordEntry } from '../../../engine/words/word';

export type Tag = Pick<WordEntry, 'word' | 'meaning' | 'translations'>;

/** What fits under a card, and any keyboard can type. */
const FITS = /^[a-z]{2,10}$/;
/** How far down the line a word with a first letter of its own is looked for. */
const LOOK_AHEAD = 60;
/** For a bank with too few words, or a browser that has never had a copy. */
const NUMBERS = Array.from({ length: 90 }, (_, index): Tag => ({ word: String(index + 10) }));

/** Gives each choice a word. None begins another, so a word acts as soon as it is whole. */
export class ChoiceWords {
  private readonly worn = new Map<string, Tag>();
  /** The next to be worn come first. */
  private readonly line: Tag[];

  /** Words that the player is learning come before the rest. */
  constructor(bank: readonly WordEntry[], level: Level, boxes: WordBoxes, random: Random) {
    const isBoxed = ({ word }: Tag): number => Number(boxes.has(wordKey(word)));
    const fitting = bank.filter(({ word }) => FITS.test(word));
    const own = fitting.filter((entry) => entry.level === level);
    this.line = random
      .shuffle(own.length > 0 ? own : fitting)
      .sort((a, b) => isBoxed(b) - isBoxed(a));
  }

  /** By key. A choice keeps its word until that is typed, or would be mistaken for another's. */
  assign(keys: readonly string[]): Map<string, Tag> {
    const assigned = new Map<string, Tag>();
    const isClear = ({ word }: Tag): boolean =>
      [...assigned.values()].every(
        (other) => !other.word.startsWith(word) && !word.startsWith(other.word),
      );
    for (const key of keys) {
      const tag = this.worn.get(key);
      if (tag && isClear(tag)) assigned.set(key, tag);
    }
    for (const key of keys.filter((one) => !assigned.has(one))) {
      const hasOwnStart = ({ word }: Tag): boolean =>
        [...assigned.values()].every((other) => !other.word.startsWith(word[0]!));
      const tag =
        this.line.slice(0, LOOK_AHEAD).find(hasOwnStart) ??
        this.line.find(isClear) ??
        NUMBERS.find(isClear)!;
      if (this.line.includes(tag)) this.line.push(...this.line.splice(this.line.indexOf(tag), 1));
      this.worn.set(key, tag);
      assigned.set(key, tag);
    }
    return assigned;
  }

  /** Its word has been typed. */
  undress(key: string): void {
    this.worn.delete(key);
  }
}
