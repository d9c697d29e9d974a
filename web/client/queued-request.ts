import { signal } from '@preact/signals';
import { postJson } from './api';
import { Failure } from './failure';

/** Sending again would get the same answer. Anything else is tried again. */
const REFUSALS = new Set([
  'invalid_field',
  'invalid_body',
  'payload_too_large',
  'not_found',
  'unknown_run',
  'run_closed',
  'impossible_log',
  'totals_differ',
  'empty_run',
]);

/** A POST that is owed to the server, which acts on it once however often it is sent. */
export interface OwedRequest {
  /** It tells this request from every other, as a run's id or a receipt does. */
  readonly id: string;
  /** The route after `/module_c/api/`. */
  readonly path: string;
  readonly body: object;
}

export type RequestState =
  | { readonly status: 'sending' }
  | { readonly status: 'waiting' | 'refused'; readonly failure: Failure }
  | { readonly status: 'stored'; readonly answer: unknown };

/** One request in the retry queue, and what has become of it. */
export class QueuedRequest {
  readonly state = signal<RequestState>({ status: 'sending' });
  private sending?: Promise<void>;
  private isDropped = false;

  constructor(
    readonly request: OwedRequest,
    /** It is in the browser's storage, and so outlives the tab. */
    readonly isKept: boolean,
    /** Whether the person at the browser is the one who made it. Nobody else is told of it. */
    readonly isOwn: () => boolean,
  ) {}

  get isOpen(): boolean {
    return !this.isDropped && ['sending', 'waiting'].includes(this.state.peek().status);
  }

  /** It is not sent again. */
  drop(): void {
    this.isDropped = true;
  }

  /** Resolves when `state` has the outcome of one try. */
  async send(): Promise<void> {
    if (this.isOpen) await (this.sending ??= this.post());
  }

  private async post(): Promise<void> {
    const state = await postJson(this.request.path, this.request.body).then(stateOf, failedState);
    this.sending = undefined;
    this.state.value = state;
  }
}

/** Our server answers with nothing or with a row. A network's sign-in page may answer anything. */
function stateOf(answer: unknown): RequestState {
  const isOurs = answer === undefined || 'id' in Object(answer);
  return isOurs ? { status: 'stored', answer } : failedState(new Failure('unreachable'));
}

function failedState(error: unknown): RequestState {
  const failure = Failure.from(error);
  return { status: REFUSALS.has(failure.code) ? 'refused' : 'waiting', failure };
}
