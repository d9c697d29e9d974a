import { batch, computed, signal } from '@preact/signals';
import { addedMsOf, phaseOf, playedMsOf, type Reaction } from '../../../engine/live';
import type { Answer, Notices, Results, RoomView } from '../../../formats/live/answers';
import type { Ask, OpenSeat } from '../../../formats/live/seat-link';
import { randomId } from '../../client/database';
import { Failure } from '../../client/failure';
import { askOn, failureOf, openSocket } from './connection';
import { dropTicket, keepTicket, type Ticket } from './ticket';

const CLOCK_EVERY_MS = 100;
const RETRY_MS = 2000;
const REACTION_MS = 4000;
const MAX_REACTIONS = 5;
/** Nothing but a reload helps after these. */
const FINAL_CODES = ['no_such_room', 'other_version', 'other_origin'];

interface ShownReaction {
  readonly name: string;
  readonly reaction: Reaction;
  readonly at: number;
}

/** Keeps a page in its room. After a dropped connection it enters again with the same ticket. */
export class RoomSession {
  readonly view = signal<RoomView | undefined>(undefined);
  readonly isEntered = signal(false);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly reactions = signal<readonly ShownReaction[]>([]);
  /** The page has left the table of this round's duel. */
  readonly unwatchedRound = signal(0);
  readonly round = computed(() => this.view.value?.round);
  readonly board = computed(() => this.ofThisRound(this.lastBoard.value));
  readonly results = computed(() => this.ofThisRound(this.lastResults.value));
  readonly phase = computed(
    () => this.round.value && phaseOf(this.round.value.clock, this.time.value),
  );
  readonly secondsLeft = computed(() => {
    const clock = this.round.value?.clock;
    return clock ? Math.ceil((clock.lengthMs - playedMsOf(clock, this.time.value)) / 1000) : 0;
  });
  readonly countdown = computed(() =>
    Math.max(0, Math.ceil(((this.round.value?.clock.since ?? 0) - this.time.value) / 1000)),
  );

  private readonly socket = openSocket();
  private readonly page = randomId();
  /** Only a page that has just been opened takes the seat from another. One that reconnects does not. */
  private takesSeat = true;
  private readonly lastBoard = signal<Parameters<Notices['board']>[0] | undefined>(undefined);
  private readonly lastResults = signal<Results | undefined>(undefined);
  /** All times are the server's, counted on by a clock that nobody can set. */
  private clockOffset = 0;
  private readonly time = signal(0);
  private readonly timer = window.setInterval(() => this.tick(), CLOCK_EVERY_MS);
  private retry?: number;

  constructor(public ticket: Ticket) {
    this.socket
      .on('connect', () => void this.enter())
      .on('disconnect', () => (this.isEntered.value = false))
      .on('connect_error', (error) => this.fail(failureOf(error)))
      .on('room', (notice) => this.show(notice))
      .on('board', (board) => (this.lastBoard.value = board))
      .on('results', (results) => (this.lastResults.value = results))
      .on(
        'reaction',
        (reaction) =>
          (this.reactions.value = [
            ...this.reactions.peek(),
            { ...reaction, at: performance.now() },
          ].slice(-MAX_REACTIONS)),
      )
      .on('closed', () => this.fail(new Failure('no_such_room')));
  }

  get isClosed(): boolean {
    return FINAL_CODES.includes(this.failure.value?.code ?? '');
  }

  readonly ask: Ask = async (name, body) => {
    if (!this.isEntered.peek()) throw new Failure('unreachable');
    try {
      const answer = await askOn(this.socket, name, body);
      if ('now' in answer) this.setClock(answer.now);
      return answer;
    } catch (error) {
      // The server answers `play` from memory, so silence means that the connection is dead.
      if (name === 'play' && Failure.from(error).code === 'unreachable')
        this.socket.io.engine.close();
      throw error;
    }
  };

  /** Gives the seconds that a seat may still play after the round's end. A beaten boss ends it for everybody. */
  addedSecondsOf({ firstTick, feed }: OpenSeat): number {
    const round = this.round.value;
    if (!round || round.isBossBeaten || this.phase.value !== 'over') return 0;
    return Math.ceil(addedMsOf(round.clock, firstTick + feed.game.tick, this.time.value) / 1000);
  }

  /** Takes the seat back from another tab, or takes up a new one. */
  async sit(ticket = this.ticket): Promise<void> {
    this.ticket = ticket;
    keepTicket(ticket);
    this.takesSeat = true;
    await this.enter();
  }

  close(): void {
    clearInterval(this.timer);
    clearTimeout(this.retry);
    this.socket.off().disconnect();
  }

  private async enter(): Promise<void> {
    const { code, hostKey, seatKey } = this.ticket;
    try {
      const notice = await askOn(this.socket, 'enter', {
        code,
        hostKey,
        seatKey,
        page: this.page,
        takesSeat: this.takesSeat,
      });
      this.takesSeat = false;
      batch(() => {
        this.failure.value = undefined;
        this.isEntered.value = true;
        this.show(notice);
      });
    } catch (error) {
      if (this.socket.connected) this.fail(Failure.from(error));
    }
  }

  private fail(failure: Failure): void {
    this.failure.value = failure;
    this.isEntered.value = false;
    clearTimeout(this.retry);
    if (failure.code === 'no_such_room') dropTicket(this.ticket);
    if (this.isClosed) this.socket.disconnect();
    else
      this.retry = window.setTimeout(
        () =>
          void (this.socket.connected ? this.enter() : this.socket.active || this.socket.connect()),
        RETRY_MS,
      );
  }

  private show({ room, now }: Answer<'enter'>): void {
    batch(() => {
      this.setClock(now);
      this.view.value = room;
    });
  }

  /** An answer's time is behind by its delay, so a slow answer must not set the clock back by a little. */
  private setClock(now: number): void {
    const offset = now - performance.now();
    if (this.time.peek() === 0 || offset > this.clockOffset || offset < this.clockOffset - 10_000)
      this.clockOffset = offset;
    this.tick();
  }

  private tick(): void {
    if (this.clockOffset !== 0) this.time.value = this.clockOffset + performance.now();
    const [oldest] = this.reactions.peek();
    if (oldest && performance.now() - oldest.at > REACTION_MS)
      this.reactions.value = this.reactions.peek().slice(1);
  }

  private ofThisRound<Notice extends { readonly round: number }>(
    notice: Notice | undefined,
  ): Notice | undefined {
    return notice?.round === this.round.value?.number ? notice : undefined;
  }
}
