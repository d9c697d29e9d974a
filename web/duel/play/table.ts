import type { ReadonlySignal } from '@preact/signals';
import type { Deal, Match, Move, Player, Refusal } from '../../../engine/duel';
import type { Stage } from '../../stage/stage';
import type { ShownMatch } from '../shown-match';
import type { ChoiceWords } from './choice-words';

export type EndingChoice = 'again' | 'set-up';

/** This is all that the screen knows of a duel, which may be played on this computer or over a socket. */
export interface DuelTable {
  /** This holds the match after each of its latest moves. */
  readonly history: ReadonlySignal<readonly ShownMatch[]>;
  readonly match: ReadonlySignal<ShownMatch>;
  readonly outcome: ReadonlySignal<Match['outcome']>;
  /** This player gave up. */
  readonly loser: ReadonlySignal<Player | undefined>;
  /** These players are people at this computer. */
  readonly humans: readonly Player[];
  /** This is true if the hand of whoever has the turn may be shown. */
  readonly hasOpenHands: boolean;
  readonly decks: Deal['decks'];
  readonly stage: Stage;
  readonly choiceWords: ChoiceWords;
  readonly endingChoices: readonly EndingChoice[];
  nameOf(player: Player): string;
  move(move: Move): Refusal | undefined;
  noteTyped?(word: string): void;
  chooseEnding(choice: EndingChoice): void;
}
