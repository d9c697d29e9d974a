import { Random } from '../core/random';
import {
  advance,
  drawLoadout,
  type Duel,
  type DuelEvent,
  encodeLog,
  type Match,
  type Move,
  opponentOf,
  type Player,
  PLAYERS,
  type Refusal,
  replay,
  RULES_VERSION,
  type Setup,
  type Side,
} from '../duel';

/** A duel ends by its moves. Its round only needs a limit. */
export const DUEL_MINUTES = 120;
/** A view tells of this many of the latest moves. */
const MOVES_TOLD = 20;

/** Only the server holds this, because the seed would reveal both decks. */
export interface StoredDuel {
  readonly setup: Setup;
  readonly log: string;
  /** This player gave up. */
  readonly loser?: Player;
}

type SeenSide = Pick<Side, 'hero' | 'mana'> & {
  readonly handSize: number;
  readonly deckSize: number;
};

/** A view is what one person may know of a duel. A watcher's has no `player`, and no hand. */
export interface DuelView {
  readonly player?: Player;
  readonly hand: Side['hand'];
  readonly kits: Setup['kits'];
  readonly table: Omit<Duel, 'sides'>;
  readonly sides: Readonly<Record<Player, SeenSide>>;
  readonly moveCount: number;
  /** The last of these tells of the last move. */
  readonly moves: readonly {
    readonly events: readonly DuelEvent[];
    readonly turn: Player;
    readonly round: number;
  }[];
  readonly outcome?: Match['outcome'];
  readonly loser?: Player;
}

export function dealDuel(seed: number): StoredDuel {
  const random = new Random(seed);
  const kits = { 1: drawLoadout(random), 2: drawLoadout(random) };
  return {
    setup: { rulesVersion: RULES_VERSION, seed, starter: random.pick(PLAYERS), kits },
    log: encodeLog([]),
  };
}

/** Holds a duel's history, of which each person gets their own view. */
export class RoomDuel {
  private readonly history: readonly Match[];
  private readonly match: Match;

  constructor(private readonly stored: StoredDuel) {
    this.history = replay(stored.setup, stored.log)!;
    this.match = this.history.at(-1)!;
  }

  get outcome(): Match['outcome'] {
    const { loser } = this.stored;
    return this.match.outcome ?? (loser && opponentOf(loser));
  }

  /** `number` counts the moves that the player had seen, so a move that is sent twice is made once. */
  play(
    player: Player,
    number: number,
    move: Move,
  ): StoredDuel | { readonly refusal: Refusal | 'not_your_turn' } {
    const { match, stored } = this;
    if (number < match.log.length) return stored;
    if (this.outcome) return { refusal: 'game_over' };
    if (number > match.log.length || match.duel.turn !== player)
      return { refusal: 'not_your_turn' };
    const next = advance(match, move);
    return 'refusal' in next ? next : { ...stored, log: encodeLog(next.log) };
  }

  concede(player: Player): StoredDuel {
    return this.outcome ? this.stored : { ...this.stored, loser: player };
  }

  viewFor(player: Player | undefined): DuelView {
    const { sides, ...table } = this.match.duel;
    const seen = ({ hero, mana, hand, deck, drawn }: Side): SeenSide => ({
      hero,
      mana,
      handSize: hand.length,
      deckSize: deck.length - drawn,
    });
    return {
      player,
      hand: player ? sides[player].hand : [],
      kits: this.stored.setup.kits,
      table,
      sides: { 1: seen(sides[1]), 2: seen(sides[2]) },
      moveCount: this.match.log.length,
      moves: this.history
        .slice(-MOVES_TOLD)
        .map(({ events, duel: { turn, round } }) => ({ events, turn, round })),
      outcome: this.outcome,
      loser: this.stored.loser,
    };
  }
}

export function duellistOf({ team }: { readonly team: number }): Player {
  return team === 0 ? 1 : 2;
}
