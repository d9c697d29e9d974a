import { computed, signal } from '@preact/signals';
import type { ScoreSubmission, Ranking } from './api';
import type { QueuedRequest, RequestState } from './queued-request';

export type Delivery =
  | Exclude<RequestState, { status: 'stored' }>
  | { readonly status: 'stored'; readonly ranking: Ranking };

/** A score in the retry queue, as the screens see it. */
export class PendingScore {
  readonly delivery = computed((): Delivery => {
    const state = this.queued.state.value;
    if (state.status !== 'stored') return state;
    return { status: 'stored', ranking: state.answer as Ranking };
  });
  /** A screen shows its state, so it needs no notice. */
  readonly watched = signal(false);

  constructor(readonly queued: QueuedRequest) {}

  get body(): ScoreSubmission {
    return this.queued.request.body as ScoreSubmission;
  }

  /** It is in the browser's storage, and so outlives the tab. */
  get kept(): boolean {
    return this.queued.isKept;
  }

  /** The player has asked for another try, and sees that something happens. */
  readonly retry = (): void => {
    if (this.queued.isOpen) this.queued.state.value = { status: 'sending' };
    void this.send();
  };

  send(): Promise<void> {
    return this.queued.send();
  }
}
