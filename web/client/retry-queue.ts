import { signal } from '@preact/signals';
import { Failure } from './failure';
import { warnBeforeLeaving } from './leave-warning';
import {
  isCurrentPlayers,
  listOwed,
  newOwedEntry,
  type OwedEntry,
  readOwed,
  removeOwed,
  upgradeOwed,
  writeOwed,
} from './owed-store';
import { type OwedRequest, QueuedRequest } from './queued-request';

// The one queue for all that is owed to the server: scores, reports and tallies. A request is
// stored before it is sent, and tried again until the server takes it or refuses it for good. None
// needs a session, so the queue goes on whoever is signed in.

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

/** The requests that are on their way, or whose outcome somebody has yet to see. */
export const queue = signal<readonly QueuedRequest[]>([]);

let retryMs = FIRST_RETRY_MS;
let timer: number | undefined;
let flushing: Promise<void> | undefined;
let hasNotice: (request: OwedRequest) => boolean = (): boolean => false;

/** Keeps a request and sends it, unless one with its id is in the queue already. */
export function enqueue(request: OwedRequest): QueuedRequest {
  const queued = admit(readOwed(request.id) ?? newOwedEntry(request));
  void queued.send();
  return queued;
}

/**
 * Keeps a request for the queue's next round, within 30 s. Until then a call with the same id
 * replaces its body. Gives false if it is too late for that; use a new id then.
 */
export function enqueueLater(request: OwedRequest, isNew: boolean): boolean {
  const stored = readOwed(request.id);
  if (!isNew && (!stored || stored.isTried)) return false;
  if (writeOwed(newOwedEntry(request))) timer ??= window.setTimeout(flushSoon, LONGEST_RETRY_MS);
  else enqueue(request);
  return true;
}

/** For a request whose outcome the player has seen, or that they have given up. */
export function dequeue(queued: QueuedRequest): void {
  queued.drop();
  removeOwed(queued.request.id);
  queue.value = queue.peek().filter((other) => other !== queued);
}

/** Tries all that is owed, also what other tabs have left. It stops when the server is away. */
export function flushQueue(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  for (const queued of queue.peek()) {
    // Another tab has sent it, or its player gave it up there when signing out.
    const isGone = queued.isKept && readOwed(queued.request.id) === undefined;
    if (isGone && !queued.isOwn()) dequeue(queued);
  }
  for (const entry of listOwed()) admit(entry);
  return (flushing ??= sendInTurn().finally(() => (flushing = undefined)));
}

/** `isShown` says which requests have a notice. Those stay in the queue until it is dismissed. */
export function startRetryQueue(isShown: (request: OwedRequest) => boolean): void {
  hasNotice = isShown;
  upgradeOwed();
  window.addEventListener('online', flushSoon);
  document.addEventListener('visibilitychange', flushSoon);
  warnBeforeLeaving(() => queue.peek().some((queued) => queued.isOpen && !queued.isKept));
  flushSoon();
}

function flushSoon(): void {
  void flushQueue();
}

async function sendInTurn(): Promise<void> {
  const tried = new Set<QueuedRequest>();
  const next = (): QueuedRequest | undefined =>
    queue.peek().find((queued) => queued.isOpen && !tried.has(queued));
  for (let queued = next(); queued; queued = next()) {
    tried.add(queued);
    await queued.send();
    const state = queued.state.peek();
    if (state.status === 'waiting' && state.failure.isServerAway) return;
  }
}

function admit(entry: OwedEntry): QueuedRequest {
  const known = queue.peek().find(({ request }) => request.id === entry.id);
  if (known) return known;
  const isKept = writeOwed({ ...entry, isTried: true }) || readOwed(entry.id) !== undefined;
  const queued = new QueuedRequest(entry, isKept, () => isCurrentPlayers(entry));
  if (entry.refusal) {
    const failure = new Failure(entry.refusal.code, entry.refusal.message);
    queued.state.value = { status: 'refused', failure };
  }
  queue.value = [...queue.peek(), queued];
  queued.state.subscribe(() => follow(queued, entry));
  return queued;
}

function follow(queued: QueuedRequest, entry: OwedEntry): void {
  const state = queued.state.peek();
  if (state.status === 'sending' || !queue.peek().includes(queued)) return;
  if (state.status === 'waiting') {
    scheduleRetry(state.failure);
    return;
  }
  retryMs = FIRST_RETRY_MS;
  if (!hasNotice(entry) || !queued.isOwn()) dequeue(queued);
  else if (state.status === 'stored') removeOwed(entry.id);
  else {
    const { code, message } = state.failure;
    writeOwed({ ...entry, refusal: { code, message } });
  }
}

/** The waits are spread out, so that a class does not come back all at once. */
function scheduleRetry({ waitSeconds }: Failure): void {
  const waitMs = Math.max(retryMs * (0.5 + Math.random() / 2), waitSeconds * 1000);
  clearTimeout(timer);
  timer = window.setTimeout(flushSoon, waitMs);
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}
