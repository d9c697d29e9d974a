import { type Signal, signal } from '@preact/signals';
import type { Remark, StageEvent, StageSnapshot } from '../../../engine/campaign';
import { TICKS_PER_SECOND } from '../../../engine/core/tick';
import { type StageStatus, statusOf } from './status';

const REMARK_TICKS = 3 * TICKS_PER_SECOND;

/** Holds what the page shows around the canvas of a stage. */
export class StageNews {
  readonly status: Signal<StageStatus>;
  readonly remark = signal<{ readonly remark: Remark; readonly tick: number } | undefined>(
    undefined,
  );

  constructor(snapshot: StageSnapshot) {
    this.status = signal(statusOf(snapshot));
  }

  step(snapshot: StageSnapshot, events: readonly StageEvent[]): void {
    const status = statusOf(snapshot);
    if (JSON.stringify(status) !== JSON.stringify(this.status.peek())) this.status.value = status;
    if (snapshot.tick > (this.remark.peek()?.tick ?? Infinity) + REMARK_TICKS)
      this.remark.value = undefined;
    for (const event of events) {
      if (event.type === 'remark')
        this.remark.value = { remark: event.remark, tick: snapshot.tick };
      else if (event.type === 'exposed' || event.type === 'destroyed')
        this.remark.value = undefined;
    }
  }
}
