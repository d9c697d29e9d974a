import { TICKS_PER_SECOND } from '../core/tick';
import type { Scoring } from './rules';

// Each answer has a worth. An Even score is their sum. A Fair score is their mean, times the time
// played. It has no term for speed, so there is nothing to gain by hurrying or by seeming slow.

const WORTH = { clean: 100, slip: 80, helped: 50 };
export type Hit = keyof typeof WORTH;
const COMBO_WORTH = 2;
const MAX_COMBO_WORTH = 20;
const EVEN_MISS_COST = 50;
/** A Fair score gains a mean answer's worth in this time. */
const FAIR_TICKS = 10 * TICKS_PER_SECOND;
/** One word counts for no more time than this, so a player who stops also stops scoring. */
const MAX_THINKING_TICKS = 6 * TICKS_PER_SECOND;
const MAX_LETTER_TICKS = 72;
/**
 * A word's first answer shows whether the player knew it, so it weighs this many later ones in the
 * mean. Otherwise a fast player could outweigh what they did not know by repeating what a miss showed them.
 */
const FIRST_WEIGHT = 4;
/** Fewer answers than this say nothing about improving. */
const MIN_ANSWERS_FOR_GAIN = 6;

export interface Standing {
  /** This grows with each tick and each input, so it tells which of two standings is the later. */
  readonly progress: number;
  readonly score: number;
  readonly hits: number;
  readonly misses: number;
  readonly combo: number;
  readonly maxCombo: number;
  /** This is the percentage of the typed letters that became part of an answer. */
  readonly accuracy: number;
  /** The later half of the answers was worth this much more than the earlier half, on average. */
  readonly gain: number;
  /** The seat had trouble with these words. Each is a place in the set-up's list. */
  readonly hardWords: readonly number[];
}

export const NO_STANDING: Standing = {
  progress: 0,
  score: 0,
  hits: 0,
  misses: 0,
  combo: 0,
  maxCombo: 0,
  accuracy: 0,
  gain: 0,
  hardWords: [],
};

/** `word` is a place in the set-up's list. */
export interface Asked {
  readonly word: number;
  readonly letters: number;
  readonly tick: number;
}

export class ScoreKeeper {
  score = 0;
  combo = 0;
  private maxCombo = 0;
  private hits = 0;
  private gain = 0;
  private rightLetters = 0;
  private wrongLetters = 0;
  private readonly worths: number[] = [];
  private weightedWorth = 0;
  /** The mean begins with one empty answer, so a few lucky answers are worth less than many sure ones. */
  private weight = FIRST_WEIGHT;
  private readonly askedWords = new Set<number>();
  private readonly hardWords = new Set<number>();
  private lastTick = 0;
  private playedTicks = 0;
  /** The time of a miss is credited only with the next hit, so a miss always lowers a Fair score. */
  private creditedTicks = 0;

  constructor(private readonly scoring: Scoring) {}

  hit(asked: Asked, hit: Hit): void {
    this.type(asked);
    const worth = WORTH[hit] + Math.min(COMBO_WORTH * this.combo, MAX_COMBO_WORTH);
    this.hits += 1;
    this.combo += 1;
    this.maxCombo = Math.max(this.maxCombo, this.combo);
    this.weigh(asked, worth);
    this.creditedTicks = this.playedTicks;
    this.note(asked, WORTH[hit]);
    this.score =
      this.scoring === 'even' ? this.score + worth : Math.max(this.score + 1, this.fairScore());
  }

  miss(asked: Asked): void {
    this.passTime(asked);
    this.combo = 0;
    this.weigh(asked, 0);
    this.note(asked, 0);
    this.score =
      this.scoring === 'even' ? Math.max(0, this.score - EVEN_MISS_COST) : this.fairScore();
  }

  /** Counts the letters and the time of an answer. A missed word that is then copied counts only for these. */
  type(asked: Asked): void {
    this.passTime(asked);
    this.rightLetters += asked.letters;
  }

  waste(letters: number): void {
    this.wrongLetters += letters;
  }

  standing(progress: number): Standing {
    const { score, hits, combo, maxCombo, gain, rightLetters } = this;
    return {
      progress,
      score,
      hits,
      misses: this.worths.length - hits,
      combo,
      maxCombo,
      accuracy: Math.floor((100 * rightLetters) / Math.max(1, rightLetters + this.wrongLetters)),
      gain,
      hardWords: [...this.hardWords],
    };
  }

  private passTime({ letters, tick }: Asked): void {
    this.playedTicks += Math.min(
      tick - this.lastTick,
      MAX_THINKING_TICKS + MAX_LETTER_TICKS * letters,
    );
    this.lastTick = tick;
  }

  private note({ word }: Asked, worth: number): void {
    const { worths } = this;
    if (worth < WORTH.clean) this.hardWords.add(word);
    if (worths.push(worth) < MIN_ANSWERS_FOR_GAIN) return;
    const half = Math.floor(worths.length / 2);
    this.gain = Math.round((sumOf(worths.slice(-half)) - sumOf(worths.slice(0, half))) / half);
  }

  private weigh({ word }: Asked, worth: number): void {
    const weight = this.askedWords.has(word) ? 1 : FIRST_WEIGHT;
    this.askedWords.add(word);
    this.weight += weight;
    this.weightedWorth += weight * worth;
  }

  private fairScore(): number {
    return Math.floor((this.creditedTicks * this.weightedWorth) / (FAIR_TICKS * this.weight));
  }
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
