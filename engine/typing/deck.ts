import type { Random } from '../core/random';
import { alphabetsIn } from '../words/alphabet';
import { wordKey } from '../words/normalise';
import { wordWidthPx } from './rules';

export interface DeckWord {
  readonly word: string;
  readonly points: number;
}

/** A deck's word, with what the systems would otherwise work out at every tick. */
export interface Card extends DeckWord {
  readonly key: string;
  readonly widthPx: number;
}

/** Deals a run's words: first in the given order, then reshuffled each time they run out. */
export class Deck {
  private readonly alphabets: ReadonlySet<string>;
  private cards: Card[];
  private position = 0;

  constructor(
    words: readonly DeckWord[],
    private readonly random: Random,
  ) {
    this.cards = words.map(({ word, points }) => ({
      word,
      points,
      key: wordKey(word),
      widthPx: wordWidthPx(word),
    }));
    this.alphabets = alphabetsIn(words.map(({ word }) => word).join(''));
  }

  /** The text has a letter of an alphabet that no word here uses: the wrong layout is on. */
  isForeign(text: string): boolean {
    return [...alphabetsIn(text)].some((alphabet) => !this.alphabets.has(alphabet));
  }

  /** The next card that is not on screen, if there is one. It stays on top until `advance`. */
  peek(keysOnScreen: ReadonlySet<string>): Card | undefined {
    if (this.cards.every((card) => keysOnScreen.has(card.key))) return undefined;
    while (keysOnScreen.has(this.top.key)) this.advance();
    return this.top;
  }

  advance(): void {
    this.position += 1;
    if (this.position === this.cards.length) {
      this.cards = this.random.shuffle(this.cards);
      this.position = 0;
    }
  }

  private get top(): Card {
    return this.cards[this.position]!;
  }
}
