import { TICKS_PER_SECOND } from '../core/tick';
import { fromEntry, InvalidLogError, type LogEntry } from '../field';
import type { RoundSetup } from './rules';
import { SeatGame } from './seat-game';
import { readSeatLog, SeatLogWriter } from './seat-log';

export const MAX_ENTRIES_AT_ONCE = 500;
/** One call plays no more than this, so that a seat which catches up cannot hold the others up. */
const MAX_TICKS_AT_ONCE = 15 * TICKS_PER_SECOND;
/** A log may have this many inputs, and one more for every second tick. No hands reach that. */
const SPARE_INPUTS = 250;

/** These are a seat's inputs from the log's entry `from` on. No other input came before `tick`. */
export interface Inputs {
  readonly from: number;
  readonly entries: readonly LogEntry[];
  readonly tick: number;
}

/** A receipt says how much of a seat's log the server has played. */
export interface Receipt {
  readonly count: number;
  readonly tick: number;
}

/** Plays a seat's inputs as they arrive. They may be repeated, lost or out of order. */
export class SeatReplay {
  readonly game: SeatGame;
  private readonly writer = new SeatLogWriter();
  private lastInputTick = 0;

  constructor(setup: RoundSetup) {
    this.game = new SeatGame(setup);
  }

  get receipt(): Receipt {
    return { count: this.game.inputCount, tick: this.game.tick };
  }

  get log(): string {
    return this.writer.write(this.game.tick);
  }

  /** Plays a saved log. It yields between slices of the work. */
  *restore(log: string): Generator<void, void> {
    const { entries, endTick: tick } = readSeatLog(log);
    while (this.game.tick < tick || this.game.inputCount < entries.length) {
      this.take({ from: 0, entries, tick }, tick);
      yield;
    }
  }

  /**
   * Plays as much as follows on from what it has, up to `lastTick`. It throws an `InvalidLogError`
   * at an entry that no page can have made, and keeps all that came before it.
   */
  take({ from, entries, tick }: Inputs, lastTick: number): void {
    const { game } = this;
    if (from > game.inputCount || from + entries.length < game.inputCount) return;
    const endTick = Math.min(tick, lastTick, game.tick + MAX_TICKS_AT_ONCE);
    try {
      for (const entry of entries.slice(game.inputCount - from)) {
        if (this.lastInputTick + entry[0] > endTick) break;
        this.play(entry);
      }
      while (game.tick < endTick) game.step();
    } finally {
      game.dropEvents();
    }
  }

  private play(entry: LogEntry): void {
    const { game } = this;
    const tick = this.lastInputTick + entry[0];
    if (tick < game.tick) throw new InvalidLogError('has input for a tick that has been played');
    if (game.inputCount >= SPARE_INPUTS + tick / 2)
      throw new InvalidLogError('has more inputs than hands can make');
    while (game.tick < tick) game.step();
    const logged = game.input(fromEntry(entry, game.text));
    if (!logged) throw new InvalidLogError('has an input that does nothing');
    this.writer.add(logged);
    this.lastInputTick = tick;
  }
}
