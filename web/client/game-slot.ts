import { signal } from '@preact/signals';
import { isDuration } from '../../engine/progress/activity';
import { type Owner, ownKey } from './account';
import { readLocal, removeLocal, watchLocal, writeLocal } from './local-store';

/** A game's moves are all in its log, so the two tell whether anybody has moved since. */
export interface InPlay {
  readonly id: string;
  readonly log: string;
  /** How long it has been on the screen. */
  readonly seconds: number;
}

/**
 * Where a player's unfinished game waits: in localStorage, which is written before the call
 * returns. A tab may write only over the position that it knows, so none undoes another's move.
 */
export class GameSlot<Saved extends InPlay> {
  /** Goes up when a game has been begun, or another tab has written. */
  readonly revision = signal(0);
  /** Those that storage has refused. They last as long as the page. */
  private readonly unstored = new Map<Owner, Saved>();

  constructor(
    private readonly key: string,
    private readonly version: number,
    private readonly isSound: (saved: Saved) => boolean,
  ) {
    watchLocal(new RegExp(`${key}$`), () => (this.revision.value += 1));
  }

  /** One that is damaged, or a newer release's, stays until a new game replaces it. */
  read(who: Owner): Saved | 'unreadable' | undefined {
    const text = readLocal(ownKey(who, this.key));
    if (this.unstored.has(who) || text === null) return this.unstored.get(who);
    try {
      const saved = JSON.parse(text) as Saved & { version: number };
      const isWhole =
        typeof saved.id === 'string' && typeof saved.log === 'string' && isDuration(saved.seconds);
      return saved.version === this.version && isWhole && this.isSound(saved)
        ? saved
        : 'unreadable';
    } catch {
      return 'unreadable';
    }
  }

  holds(who: Owner, { id, log }: InPlay): boolean {
    const saved = this.read(who);
    return typeof saved === 'object' && saved.id === id && saved.log === log;
  }

  begin(who: Owner, saved: Saved): void {
    this.write(who, saved);
    this.revision.value += 1;
  }

  /** With no `next` the game is over. False, and nothing is written, if `known` is out of date. */
  replace(who: Owner, known: InPlay, next?: Saved): boolean {
    if (!this.holds(who, known)) return false;
    this.write(who, next);
    return true;
  }

  private write(who: Owner, saved: Saved | undefined): void {
    const key = ownKey(who, this.key);
    this.unstored.delete(who);
    if (!saved) removeLocal(key);
    else if (!writeLocal(key, JSON.stringify({ ...saved, version: this.version }))) {
      this.unstored.set(who, saved);
    }
  }
}
