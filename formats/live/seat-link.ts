import { TICKS_PER_SECOND } from '../../engine/core/tick';
import { type RoundSetup, SeatFeed } from '../../engine/live';
import type { Answer, Position } from './answers';
import type { Message, MessageName } from './messages';

/** Sends a message and gives its answer. If it is refused, it rejects with an error that has the refusal's `code`. */
export type Ask = <Name extends MessageName>(
  name: Name,
  body: Message<Name>,
) => Promise<Answer<Name>>;

/** A seat that is further ahead of the server than this sends again at once. */
const CATCH_UP_TICKS = 2 * TICKS_PER_SECOND;

export interface OpenSeat {
  readonly setup: RoundSetup;
  readonly feed: SeatFeed;
  readonly firstTick: number;
  readonly team: number;
}

/**
 * Keeps the server up to date with one seat's part in one round, whatever is lost on the way. The page,
 * the tests and the benchmark all play through it. Call `send` after each Enter, and every second.
 */
export class SeatLink {
  /** This is replaced if the seat has been played in another tab meanwhile. */
  seat?: OpenSeat;
  position?: Position;
  /** Set this when the round is over, and the game will not go on. */
  isOver = false;
  /** The server has saved all that it will take. */
  isFinished = false;
  /** The connection came back too long after the round, and some inputs did not count. */
  wasTooLate = false;
  private isResumed = false;
  private sending?: Promise<void>;
  private isWanted = false;

  /** `ownLog` is what this page had played before it was reloaded. */
  constructor(
    private readonly ask: Ask,
    readonly round: number,
    private readonly ownLog = '',
  ) {}

  /** Resolves when the server has answered or failed to. It never rejects: the next call tries again. */
  send(): Promise<void> {
    this.isWanted = true;
    return (this.sending ??= this.sendWhileWanted().finally(() => (this.sending = undefined)));
  }

  private async sendWhileWanted(): Promise<void> {
    while (this.isWanted && !this.isFinished) {
      this.isWanted = false;
      try {
        await (this.isResumed ? this.play(this.seat!.feed) : this.resume());
      } catch (error) {
        const { code } = error as { code?: string };
        this.isFinished = code === 'no_round';
        this.wasTooLate = this.isFinished && this.seat?.feed.hasUnsentInput === true;
        if (code === 'not_resumed' || code === 'invalid_log') this.isResumed = false;
        this.isWanted = code === 'not_resumed';
      }
    }
  }

  private async resume(): Promise<void> {
    const { setup, log, firstTick, team, ...receipt } = await this.ask('resume', {
      round: this.round,
    });
    const own = this.seat ?? { setup, firstTick, team, feed: new SeatFeed(setup, this.ownLog) };
    this.seat = own.feed.continues(log) ? own : { ...own, feed: new SeatFeed(own.setup, log) };
    this.seat.feed.acknowledge(receipt);
    this.isResumed = true;
    this.isWanted = true;
  }

  private async play(feed: SeatFeed): Promise<void> {
    const { isOver } = this;
    const behind = feed.ticksBehind;
    const { isSaved, position, lastTick, ...receipt } = await this.ask('play', {
      round: this.round,
      ...feed.unsent(),
    });
    feed.acknowledge(receipt);
    this.position = position ?? this.position;
    // A page that was offline may have played on past a pause or an early end, and that part does not count.
    const isAllTaken =
      feed.game.tick > lastTick
        ? receipt.tick >= lastTick
        : feed.ticksBehind === 0 && !feed.hasUnsentInput;
    this.isFinished = isOver && isAllTaken && isSaved;
    if (feed.ticksBehind > CATCH_UP_TICKS && feed.ticksBehind < behind) this.isWanted = true;
  }
}
