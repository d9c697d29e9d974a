import { signal } from '@preact/signals';
import { type HandIn, postRanking, type Ranking } from './api';
import { Failure } from './failure';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
/** Sending again would get the same answer. Anything else is tried again. */
const REFUSALS = new Set([
  ...['invalid_field', 'invalid_body', 'payload_too_large'],
  ...['unknown_run', 'run_closed', 'impossible_log', 'totals_differ'],
]);

export type Delivery =
  | { readonly status: 'sending' }
  | { readonly status: 'waiting' | 'refused'; readonly failure: Failure }
  | { readonly status: 'stored'; readonly ranking: Ranking };

/** One result on its way to the server, which stores it once however often it is sent. */
export class Parcel {
  readonly delivery = signal<Delivery>({ status: 'sending' });
  /** A screen shows its state, so no notice need. */
  readonly watched = signal(false);
  private retryMs = FIRST_RETRY_MS;
  private timer?: number;
  private inFlight = false;
  private isDropped = false;

  /** `kept` says whether it is in the browser's storage, and so outlives the tab. */
  constructor(
    readonly body: HandIn,
    readonly kept: boolean,
  ) {}

  /** At the player's word, who so sees that something happens. */
  readonly retry = (): void => {
    if (this.delivery.peek().status === 'waiting') this.delivery.value = { status: 'sending' };
    void this.send();
  };

  /** It is not sent again. */
  drop(): void {
    this.isDropped = true;
  }

  async send(): Promise<void> {
    const { status } = this.delivery.peek();
    if (this.inFlight || this.isDropped || status === 'stored' || status === 'refused') return;
    clearTimeout(this.timer);
    this.inFlight = true;
    const delivery = await this.post();
    this.inFlight = false;
    this.delivery.value = delivery;
    if (delivery.status !== 'waiting') return;
    // Spread out, so that a class does not come back all at once.
    this.timer = window.setTimeout(
      () => void this.send(),
      this.retryMs * (0.5 + Math.random() / 2),
    );
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }

  private async post(): Promise<Delivery> {
    try {
      const ranking = await postRanking(this.body);
      // A network's sign-in page may answer anything.
      if (ranking.score !== this.body.score) throw new Failure('unreachable');
      return { status: 'stored', ranking };
    } catch (error) {
      const failure = Failure.from(error);
      return { status: REFUSALS.has(failure.code) ? 'refused' : 'waiting', failure };
    }
  }
}
