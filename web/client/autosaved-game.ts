import { DAY_MS } from '../../engine/core/time';
import { GUEST, owner } from './account';
import { announceChange } from './database';
import type { SavedGameStore, InPlay } from './saved-game-store';

/** A frame that took longer spent its time in the background, or asleep. */
const LONGEST_FRAME_MS = 500;
/** A signed-in player's moves are synced this soon, and at once when the game leaves the screen. */
const SYNC_WITHIN_MS = 10_000;

/** An unfinished game that is being played. It counts the time, and saves each change at once. */
export class AutosavedGame<Saved extends InPlay> {
  readonly who = owner.peek();
  private seconds: number;
  private isClosed = false;
  private syncTimer: number | undefined;

  constructor(
    private readonly slot: SavedGameStore<Saved>,
    public saved: Saved,
  ) {
    this.seconds = saved.seconds;
  }

  /** No other tab has moved since. */
  get isCurrent(): boolean {
    return this.slot.holds(this.who, this.saved);
  }

  readonly passTime = (elapsedMs: number): void => {
    if (!document.hidden && elapsedMs <= LONGEST_FRAME_MS) this.seconds += elapsedMs / 1000;
  };

  /** While the game is on the screen. After that a move that was still waiting is dropped. */
  open(signal: AbortSignal): void {
    const keepTime = (): void => {
      this.save({});
      this.askForSync();
    };
    window.addEventListener('pagehide', keepTime, { signal });
    document.addEventListener('visibilitychange', keepTime, { signal });
    signal.addEventListener('abort', () => {
      keepTime();
      this.isClosed = true;
    });
  }

  /** False if the game has ended, or another tab has gone on with it. */
  save(changes: Partial<Saved>): boolean {
    const seconds = Math.min(Math.round(this.seconds * 10) / 10, DAY_MS / 1000);
    const next = { ...this.saved, ...changes, seconds };
    if (this.isClosed || !this.slot.replace(this.who, this.saved, next)) return false;
    if (next.log !== this.saved.log) {
      this.syncTimer ??= window.setTimeout(() => this.askForSync(), SYNC_WITHIN_MS);
    }
    this.saved = next;
    return true;
  }

  /** The game leaves its slot once `keep` has put it somewhere safe. */
  finish(keep: (saved: Saved) => void): void {
    if (!this.save({})) return;
    keep(this.saved);
    this.slot.replace(this.who, this.saved);
    this.askForSync();
  }

  private askForSync(): void {
    clearTimeout(this.syncTimer);
    this.syncTimer = undefined;
    if (this.who !== GUEST) announceChange();
  }
}
