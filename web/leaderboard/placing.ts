import { GUEST, owner } from '../client/account';
import { type BoardQuery, type ScoreSubmission, type Ranking } from '../client/api';
import { submitScore } from '../client/outbox';
import type { PendingScore } from '../client/pending-score';
import { Task } from '../ui/task';
import { noteGuestScore } from './guest-scores';
import { fetchBoard } from './rows';

/** A TOP 5, and a result's way to it. */
export class Placing {
  readonly board = new Task(() => fetchBoard({ ...this.query, date: this.day }));
  /** None for an unranked game, or for a result that an earlier load of the page saw stored. */
  readonly pendingScore: PendingScore | undefined;

  /** With nothing to hand in, the board is fetched once somebody runs it. */
  constructor(
    readonly query: BoardQuery,
    body?: ScoreSubmission,
    private readonly storedAs?: Ranking,
  ) {
    this.pendingScore = body && !storedAs ? submitScore(body) : undefined;
    if (this.pendingScore && owner.peek() === GUEST) noteGuestScore(this.pendingScore.body.run.id);
    this.pendingScore?.delivery.subscribe((delivery) => {
      if (delivery.status === 'sending') return;
      // While the score waits, the board is asked for once, and only of a server that answers.
      const isDue =
        delivery.status !== 'waiting' ||
        (this.board.state.peek().status === 'idle' && !delivery.failure.isServerAway);
      if (isDue) this.board.run();
    });
  }

  /** The day of a daily board. None is today, by the server's clock. */
  get day(): string | undefined {
    return this.ranking?.day ?? this.query.date;
  }

  /** Its row, once the server has stored it. */
  get ranking(): Ranking | undefined {
    const delivery = this.pendingScore?.delivery.value;
    return delivery?.status === 'stored' ? delivery.ranking : this.storedAs;
  }
}
