import { computed } from '@preact/signals';
import type { HandIn } from './api';
import { Parcel } from './parcel';
import type { OwedRequest, QueuedRequest } from './queued-request';
import { dequeue, enqueue, queue } from './retry-queue';

// The scores in the retry queue.

const PATH = 'rankings';

const parcelsByRequest = new WeakMap<QueuedRequest, Parcel>();

/** The current player's scores that are on their way, or whose outcome they have yet to see. */
export const parcels = computed((): readonly Parcel[] =>
  queue.value.filter((queued) => isScore(queued.request) && queued.isOwn()).map(parcelOf),
);

export function isScore({ path }: OwedRequest): boolean {
  return path === PATH;
}

/** Keeps a result and sends it, unless that is being done already. */
export function handIn(body: HandIn): Parcel {
  return parcelOf(enqueue({ id: body.run.id, path: PATH, body }));
}

/** For a score whose outcome the player has seen, or that they have given up. */
export function dismiss(parcel: Parcel): void {
  dequeue(parcel.queued);
}

/** The player has gone on to a game, past the good news on the screen. */
export function dismissStored(): void {
  for (const parcel of parcels.peek()) {
    if (parcel.delivery.peek().status === 'stored') dismiss(parcel);
  }
}

function parcelOf(queued: QueuedRequest): Parcel {
  const parcel = parcelsByRequest.get(queued) ?? new Parcel(queued);
  parcelsByRequest.set(queued, parcel);
  return parcel;
}
