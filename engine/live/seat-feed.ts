import { type InputLog, type LogEntry, Playback } from '../field';
import type { RoundSetup } from './rules';
import { SeatGame } from './seat-game';
import { readSeatLog, SeatLogWriter } from './seat-log';
import { type Inputs, MAX_ENTRIES_AT_ONCE, type Receipt } from './seat-replay';

/** This is a page's side of a seat. It keeps the whole log, and says what the server still lacks. */
export class SeatFeed {
  readonly game: SeatGame;
  private readonly entries: LogEntry[] = [];
  /** These are the entries' ticks. */
  private readonly ticks: number[] = [];
  private readonly writer = new SeatLogWriter();
  private receipt: Receipt = { count: 0, tick: 0 };

  /** The game goes on from the end of `log`. */
  constructor(setup: RoundSetup, log = '') {
    this.game = new SeatGame(setup);
    this.game.onInput = (entry): void => {
      this.entries.push(entry);
      this.ticks.push(this.game.tick);
      this.writer.add(entry);
    };
    const { version, entries, endTick } = readSeatLog(log);
    new Playback(this.game, { version, entries }).advanceTo(endTick);
    this.game.dropEvents();
  }

  get log(): string {
    return this.writer.write(this.game.tick);
  }

  get hasUnsentInput(): boolean {
    return this.receipt.count < this.entries.length;
  }

  /** The server has yet to play this many of the game's ticks. */
  get ticksBehind(): number {
    return this.game.tick - this.receipt.tick;
  }

  /** Says whether this game has gone on from the server's log. It has not if the seat was played in another tab. */
  continues(serverLog: string): boolean {
    const { entries, endTick }: InputLog = readSeatLog(serverLog);
    const own = this.entries.slice(0, entries.length);
    return (
      (this.ticks[entries.length] ?? this.game.tick) >= endTick &&
      JSON.stringify(own) === JSON.stringify(entries)
    );
  }

  /** A receipt may be lower than the last, because a server that was killed has only what it had saved. */
  acknowledge({ count, tick }: Receipt): void {
    this.receipt = { count, tick };
  }

  unsent(): Inputs {
    const from = this.receipt.count;
    const end = from + MAX_ENTRIES_AT_ONCE;
    return {
      from,
      entries: this.entries.slice(from, end),
      tick: this.ticks[end] ?? this.game.tick,
    };
  }
}
