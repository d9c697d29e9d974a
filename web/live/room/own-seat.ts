import { computed, effect, signal, untracked } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../engine/core/tick';
import { PLACE_EVENT, ROUND_EVENT } from '../../../engine/live';
import type { Position, Results } from '../../../formats/live/answers';
import { type OpenSeat, SeatLink } from '../../../formats/live/seat-link';
import { owner } from '../../client/account';
import { record } from '../../client/progress';
import { hasSessionEnded } from '../../client/sync-state';
import type { RoomSession } from './room-session';
import { keepLogs, type Logs, readLogs } from './ticket';

const SEND_EVERY_MS = 1000;

/** Keeps the page's inputs until the server has saved them, even if the next round has begun. */
export class OwnSeat {
  /** This is the seat's game in the room's latest round. */
  readonly open = signal<OpenSeat | undefined>(undefined);
  /** The round is over, and the seat is making up the time that it lost. */
  readonly addedSeconds = computed(() => {
    const open = this.open.value;
    return open && this.isSending.value ? this.session.addedSecondsOf(open) : 0;
  });
  readonly isOver = computed(
    () => this.session.phase.value === 'over' && this.addedSeconds.value === 0,
  );
  readonly position = signal<Position | undefined>(undefined);
  readonly isSending = signal(false);
  /** The server has not saved all the inputs of some round, which need not be the latest. */
  readonly hasUnsaved = signal(false);
  readonly wasTooLate = signal(false);
  /** The seat belongs to a session that has ended, so even a player who has signed in since must join again. */
  readonly wasSignedOut = signal(false);
  private readonly who = owner.peek();
  private readonly links = new Map<number, SeatLink>();
  private readonly results = new Map<number, Results>();
  private readonly recorded = new WeakSet<OpenSeat>();
  private readonly recordedPlaces = new WeakMap<OpenSeat, string>();
  private readonly storedLogs: Logs;
  private hasKeptLogs = true;
  private readonly timer = window.setInterval(() => this.send(), SEND_EVERY_MS);
  private readonly stopFollowing: () => void;

  constructor(private readonly session: RoomSession) {
    this.storedLogs = readLogs(session.ticket);
    for (const round of Object.keys(this.storedLogs)) this.addLink(Number(round));
    this.show();
    this.stopFollowing = effect(() => {
      if (hasSessionEnded.value) this.wasSignedOut.value = true;
      const round = session.round.value;
      if (round?.isPlayed && !round.duel) this.addLink(round.number);
      const results = session.results.value;
      if (results) this.results.set(results.round, results);
      if (session.isEntered.value && session.phase.value) untracked(() => this.send());
    });
  }

  readonly send = (): void => {
    const { session } = this;
    this.keep();
    this.show();
    for (const link of this.links.values())
      if (link.isFinished && (this.isEarlier(link) || this.results.get(link.round)?.isSettled))
        this.recordRound(link);
    const view = session.view.peek();
    if (!view || view.seat?.isElsewhere || view.seat?.isRemoved) return;
    for (const link of this.unsavedLinks()) {
      // Until the seat's game has been fetched, nobody knows whether it has time left.
      const hasTime = !link.seat || session.addedSecondsOf(link.seat) > 0;
      link.isOver = this.isEarlier(link) || (session.phase.peek() === 'over' && !hasTime);
      void link.send().then(() => this.show());
    }
  };

  /** A browser keeps no change to a history entry that is made while the page is left, so this is called all along. */
  keep(): void {
    const unsaved = this.unsavedLinks();
    // The page that has the seat now keeps its own logs.
    if (
      this.session.view.peek()?.seat?.isElsewhere !== false ||
      (unsaved.length === 0 && !this.hasKeptLogs)
    )
      return;
    this.hasKeptLogs = unsaved.length > 0;
    keepLogs(
      this.session.ticket,
      Object.fromEntries(
        unsaved.map(({ round, seat }) => [round, seat?.feed.log ?? this.storedLogs[round]]),
      ),
    );
  }

  close(): void {
    clearInterval(this.timer);
    this.stopFollowing();
    this.send();
    for (const link of this.links.values()) if (link.isOver) this.recordRound(link);
  }

  /** A page that has lost its seat can send only what it played in an earlier round. */
  private unsavedLinks(): SeatLink[] {
    const view = this.session.view.peek();
    const hasLostSeat = view !== undefined && !view.seat;
    return [...this.links.values()].filter(
      (link) => !link.isFinished && (!hasLostSeat || this.isEarlier(link)),
    );
  }

  private isEarlier({ round }: SeatLink): boolean {
    return round < (this.session.round.peek()?.number ?? Infinity);
  }

  private addLink(round: number): void {
    if (!this.links.has(round))
      this.links.set(round, new SeatLink(this.session.ask, round, this.storedLogs[round]));
  }

  private show(): void {
    const link = this.links.get(this.session.round.peek()?.number ?? 0);
    this.isSending.value = link !== undefined && !link.isFinished;
    this.hasUnsaved.value = this.unsavedLinks().length > 0;
    this.open.value = link?.seat;
    if (JSON.stringify(link?.position) !== JSON.stringify(this.position.peek()))
      this.position.value = link?.position;
    this.wasTooLate.value = link?.wasTooLate === true;
  }

  private recordRound({ round, seat }: SeatLink): void {
    if (!seat) return;
    const { game } = seat.feed;
    const { hits, misses } = game.standing();
    if (hits + misses === 0) return;
    const id = `${seat.setup.seed}`;
    // After a reload the round is recorded again, and its id makes it count once.
    if (!this.recorded.has(seat))
      void record(
        { ...ROUND_EVENT, id, seconds: Math.round(game.tick / TICKS_PER_SECOND) },
        this.who,
      );
    this.recorded.add(seat);
    const own = this.results.get(round)?.own;
    if (!own || this.recordedPlaces.get(seat) === `${own.place} ${own.score}`) return;
    this.recordedPlaces.set(seat, `${own.place} ${own.score}`);
    void record({ ...PLACE_EVENT, id, place: own.place, score: own.score }, this.who);
  }
}
