import { computed } from '@preact/signals';
import type { ScoreSubmission } from './api';
import { PendingScore } from './pending-score';
import type { OwedRequest, QueuedRequest } from './queued-request';
import { dequeue, enqueue, queue } from './retry-queue';

// The scores in the retry queue.

const PATH = 'rankings';

const scoresByRequest = new WeakMap<QueuedRequest, PendingScore>();

/** The current player's scores that are on their way, or whose outcome they have yet to see. */
export const pendingScores = computed((): readonly PendingScore[] =>
  queue.value.filter((queued) => isScore(queued.request) && queued.isOwn()).map(pendingScoreOf),
);

export function isScore({ path }: OwedRequest): boolean {
  return path === PATH;
}

/** Keeps a result and sends it, unless that is being done already. */
export function submitScore(body: ScoreSubmission): PendingScore {
  return pendingScoreOf(enqueue({ id: body.run.id, path: PATH, body }));
}

/** For a score whose outcome the player has seen, or that they have given up. */
export function dismiss(pendingScore: PendingScore): void {
  dequeue(pendingScore.queued);
}

/** The player has gone on to a game, past the good news on the screen. */
export function dismissStored(): void {
  for (const pendingScore of pendingScores.peek()) {
    if (pendingScore.delivery.peek().status === 'stored') dismiss(pendingScore);
  }
}

function pendingScoreOf(queued: QueuedRequest): PendingScore {
  const pendingScore = scoresByRequest.get(queued) ?? new PendingScore(queued);
  scoresByRequest.set(queued, pendingScore);
  return pendingScore;
}
