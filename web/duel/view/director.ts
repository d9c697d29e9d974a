import { signal } from '@preact/signals';
import { type Match, otherThan } from '../../../engine/duel';
import { playSound } from '../../stage/sound/sound';
import { type ArenaView, flightOf } from './arena-view';

const FLIGHT_MS = 260;

/** Has the table follow the match: a move's bolt flies, and what it did is shown when it lands. */
export class Director {
  /** It is at most one move behind. */
  readonly shown;
  view?: ArenaView;
  private coming?: Match;
  private flownMs = 0;

  constructor(match: Match) {
    this.shown = signal(match);
  }

  get isBusy(): boolean {
    return this.coming !== undefined;
  }

  /** A player who does not wait for the last bolt has it land at once. */
  follow(match: Match): void {
    this.land();
    if (match === this.shown.peek()) return;
    [this.coming, this.flownMs] = [match, 0];
    const [event] = match.events;
    if (event && flightOf(event)) this.view?.launch(event, FLIGHT_MS);
    else this.land();
  }

  frame(elapsedMs: number): void {
    const event = this.coming?.events[0];
    if (!event) return;
    const start = this.flownMs / FLIGHT_MS;
    this.flownMs = Math.min(FLIGHT_MS, this.flownMs + elapsedMs);
    this.view?.fly(event, start, this.flownMs / FLIGHT_MS);
    if (this.flownMs === FLIGHT_MS) this.land();
  }

  private land(): void {
    const match = this.coming;
    if (!match) return;
    this.coming = undefined;
    for (const event of match.events) this.view?.land(event);
    const { winner, sides } = match.duel;
    if (winner) {
      this.view?.defeat(`hero-${otherThan(winner)}`, sides[otherThan(winner)].hero.name);
      playSound('fanfare');
    }
    this.shown.value = match;
  }
}
