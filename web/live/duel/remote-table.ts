import { computed, signal } from '@preact/signals';
import {
  type Deal,
  DECKS,
  type Duel,
  findRefusal,
  type Minion,
  type Move,
  type Player,
  type Refusal,
  type Side,
} from '../../../engine/duel';
import type { RoundView } from '../../../formats/live/answers';
import { Failure } from '../../client/failure';
import type { ChoiceWords } from '../../duel/play/choice-words';
import type { DuelTable } from '../../duel/play/table';
import type { ShownMatch } from '../../duel/shown-match';
import type { Stage } from '../../stage/stage';
import type { RoomSession } from '../room/room-session';

const RETRY_MS = 1000;
type View = NonNullable<RoundView['duel']>;

/** Shows the server's view of a duel, and sends it this player's moves. */
export class RemoteTable implements DuelTable {
  private readonly view;
  private readonly round: number;
  readonly history = computed(() => historyOf(this.view.value));
  readonly match = computed(() => this.history.value.at(-1)!);
  readonly outcome = computed(() => this.view.value.outcome);
  readonly loser = computed(() => this.view.value.loser);
  readonly humans: readonly Player[];
  readonly hasOpenHands = false;
  readonly decks: Deal['decks'];
  readonly endingChoices = ['set-up'] as const;
  private sentNumber = -1;
  private isClosed = false;

  constructor(
    private readonly session: RoomSession,
    readonly stage: Stage,
    readonly choiceWords: ChoiceWords,
    readonly chooseEnding: () => void,
  ) {
    const { duel, number } = session.round.peek()!;
    const { player, kits } = duel!;
    this.view = signal(duel!);
    this.round = number;
    this.humans = player ? [player] : [];
    this.decks = { 1: DECKS[kits[1].deck], 2: DECKS[kits[2].deck] };
  }

  /** Follows the room, and returns a function that stops that. Only a new move is shown, so none is animated twice. */
  follow(): () => void {
    const stop = this.session.round.subscribe((round) => {
      const next = round?.number === this.round ? round.duel : undefined;
      const { moveCount, outcome } = this.view.peek();
      if (next && (next.moveCount > moveCount || next.outcome !== outcome)) this.view.value = next;
    });
    return (): void => {
      this.isClosed = true;
      stop();
    };
  }

  nameOf(player: Player): string {
    return this.session.round.peek()?.duel?.names[player - 1] ?? '';
  }

  /** The table changes only when the server has made the move. Until then, further moves are dropped. */
  move(move: Move): Refusal | undefined {
    const { duel, log } = this.match.peek();
    const refusal = findRefusal(duel, move);
    if (!refusal && this.sentNumber !== log.length) this.send(log.length, move);
    return refusal;
  }

  concede(): Promise<unknown> {
    return this.session.ask('concede', { round: this.round });
  }

  private send(number: number, move: Move): void {
    this.sentNumber = number;
    this.session.ask('move', { round: this.round, number, move }).catch((error: unknown) => {
      if (Failure.from(error).code === 'illegal_move' || this.isClosed) this.sentNumber = -1;
      else setTimeout(() => this.send(number, move), RETRY_MS);
    });
  }
}

/** The log needs only the turn and the round of each earlier move, so all share the present table. */
function historyOf(view: View): ShownMatch[] {
  const duel: Duel = { ...view.table, sides: { 1: sideOf(view, 1), 2: sideOf(view, 2) } };
  const { moves, moveCount, outcome } = view;
  return moves.map(({ events, turn, round }, place) => ({
    duel: { ...duel, turn, round },
    events,
    outcome,
    log: { length: moveCount - moves.length + 1 + place },
  }));
}

/** Of hidden cards the page knows only the number, so their lists have a length and no items. */
function sideOf({ sides, player, hand }: View, whose: Player): Side {
  const { hero, mana, handSize, deckSize } = sides[whose];
  return {
    hero,
    mana,
    hand: whose === player ? hand : Array<Minion>(handSize),
    deck: Array<Minion>(deckSize),
    drawn: 0,
  };
}
