import { computed, signal } from '@preact/signals';
import { Random } from '../../../engine/core/random';
import {
  advance,
  type Deal,
  dealOf,
  DUEL_EVENT,
  encodeLog,
  type Match,
  type Move,
  opponentOf,
  type Player,
  PLAYERS,
  type Refusal,
  replay,
  type Result,
} from '../../../engine/duel';
import { WORD_MEMORY } from '../../../engine/memory/word-memory';
import { AutosavedGame } from '../../client/autosaved-game';
import { getCachedBank } from '../../client/cached-bank';
import { randomSeed } from '../../client/database';
import { derive, record } from '../../client/progress';
import { loadSource } from '../../client/word-sources';
import { navigate } from '../../core/router';
import { openStage } from '../../stage/open-stage';
import type { Stage } from '../../stage/stage';
import { keepEndedDuel } from '../ended-duel';
import { nameOf } from '../names';
import { beginDuel, type Pilot, SAVED_DUEL, type SavedDuel } from '../saved-duel';
import { ChoiceWords } from './choice-words';
import type { DuelTable, EndingChoice } from './table';

/**
 * Controls a game in progress. It makes the moves, saves each one at once, and records the result.
 */
export class DuelController extends AutosavedGame<SavedDuel> implements DuelTable {
  /** This holds the match at its start and after each move. */
  readonly history;
  readonly match = computed(() => this.history.value.at(-1)!);
  readonly loser = signal<Player | undefined>(undefined);
  readonly outcome = computed(
    (): Match['outcome'] =>
      this.match.value.outcome ?? (this.loser.value && opponentOf(this.loser.value)),
  );
  readonly humans: readonly Player[];
  readonly hasOpenHands: boolean;
  readonly decks: Deal['decks'];
  readonly endingChoices = ['again', 'set-up'] as const;

  private constructor(
    saved: SavedDuel,
    history: readonly Match[],
    readonly stage: Stage,
    readonly choiceWords: ChoiceWords,
  ) {
    super(SAVED_DUEL, saved);
    this.history = signal(history);
    this.humans = PLAYERS.filter((player) => this.pilotOf(player) === 'human');
    this.hasOpenHands = this.humans.length === 0;
    this.decks = dealOf(saved.setup).decks;
  }

  /**
   * Opens a saved game, or gives undefined if its log is damaged. `loser` is the player who gave
   * up, if one did.
   */
  static async resume(saved: SavedDuel, loser?: Player): Promise<DuelController | undefined> {
    const history = replay(saved.setup, saved.log);
    if (!history) return undefined;
    const { level, source } = saved.choice;
    const [stage, bank = [], [memory], chosen] = await Promise.all([
      openStage({ mono: 'A' }),
      getCachedBank(),
      derive(WORD_MEMORY),
      // The game goes on with the bank's words if its list is gone.
      source
        ? loadSource(source).then(
            ({ words }) => words,
            () => [],
          )
        : [],
    ]);
    const choiceWords = new ChoiceWords(bank, level, memory, new Random(randomSeed()), chosen);
    const controller = new DuelController(saved, history, stage, choiceWords);
    controller.loser.value = loser;
    return controller;
  }

  /**
   * Says whether a person has moved. The log's length cannot tell, because a bot may have begun.
   */
  get hasPersonMoved(): boolean {
    const beforeMoves = this.history.value.slice(0, -1);
    return beforeMoves.some(({ duel }) => this.humans.includes(duel.turn));
  }

  pilotOf(player: Player): Pilot {
    return this.saved.choice.seats[player].pilot;
  }

  nameOf(player: Player): string {
    return nameOf(this.saved.choice.seats, player);
  }

  chooseEnding(choice: EndingChoice): void {
    if (choice === 'set-up') {
      navigate('duel', 'replaceState');
      return;
    }
    keepEndedDuel(undefined);
    beginDuel(this.saved.choice);
  }

  move(move: Move): Refusal | undefined {
    const next = advance(this.match.peek(), move);
    if ('refusal' in next) return next.refusal;
    if (!this.save({ log: encodeLog(next.log) })) return 'game_over';
    this.history.value = [...this.history.peek(), next];
    if (next.outcome) this.end();
    return undefined;
  }

  noteTyped(word: string): void {
    this.save({ typed: [...new Set([...this.saved.typed, word])] });
  }

  /**
   * Gives up the game. Against a bot the person loses, and between friends the player whose turn it
   * is loses. A game in which no person has moved is discarded.
   */
  leave(): void {
    if (!this.hasPersonMoved) {
      this.finish(() => undefined);
      return;
    }
    const { turn } = this.match.peek().duel;
    this.loser.value = this.humans.length === 1 ? this.humans[0] : turn;
    this.end();
  }

  /** Ends the game and records its result. A game between two bots is not recorded. */
  private end(): void {
    this.finish((saved) => {
      keepEndedDuel({ saved, loser: this.loser.peek() });
      if (this.humans.length === 0) return;
      const { id, setup, log, seconds } = saved;
      const outcome = this.outcome.peek();
      const pilot = this.pilotOf(2);
      const result: Result = outcome === 1 ? 'win' : outcome === 2 ? 'loss' : 'draw';
      const opponent = pilot === 'human' ? 'friend' : pilot;
      void record({ ...DUEL_EVENT, id, opponent, result, setup, log, seconds }, this.who);
    });
  }
}
