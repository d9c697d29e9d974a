import { signal } from '@preact/signals';
import { opponentOf } from '../../../engine/duel';
import { playSound } from '../../stage/sound/sound';
import type { ShownMatch } from '../shown-match';
import { type ArenaView, flightOf } from './arena-view';

const FLIGHT_MS = 260;

/**
 * Animates the moves of a match. A move's bolt flies first, and its result is shown when it lands.
 */
export class MoveAnimator {
  /** The table shows this match, which is at most one move behind the real one. */
  readonly shown;
  view?: ArenaView;
  private pending?: ShownMatch;
  private flownMs = 0;

  constructor(match: ShownMatch) {
    this.shown = signal(match);
  }

  get isBusy(): boolean {
    return this.pending !== undefined;
  }

  /** Starts to animate a new move. If the previous bolt is still flying, it lands at once. */
  follow(match: ShownMatch): void {
    this.land();
    if (match === this.shown.peek()) return;
    this.pending = match;
    this.flownMs = 0;
    const [event] = match.events;
    if (event && flightOf(event)) this.view?.launch(event, FLIGHT_MS);
    else this.land();
  }

  frame(elapsedMs: number): void {
    const event = this.pending?.events[0];
    if (!event) return;
    const start = this.flownMs / FLIGHT_MS;
    this.flownMs = Math.min(FLIGHT_MS, this.flownMs + elapsedMs);
    this.view?.fly(event, start, this.flownMs / FLIGHT_MS);
    if (this.flownMs === FLIGHT_MS) this.land();
  }

  private land(): void {
    const match = this.pending;
    if (!match) return;
    this.pending = undefined;
    for (const event of match.events) this.view?.land(event);
    const { winner, sides } = match.duel;
    if (winner) {
      this.view?.defeat(`hero-${opponentOf(winner)}`, sides[opponentOf(winner)].hero.name);
      playSound('fanfare');
    }
    this.shown.value = match;
  }
}
