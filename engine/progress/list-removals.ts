import type { Projection, ProgressEvent } from './event';

export const LIST_REMOVED = { type: 'list.removed', v: 1 } as const;

/** A copy of an own word list. */
export interface ListVersion {
  readonly id: string;
  readonly changedAt: number;
}

/** By a list's id, the `changedAt` of its latest copy to have been deleted. */
export type ListRemovals = Map<string, number>;

/** A removal names the copy and not the moment, so it holds whatever the devices' clocks say. */
export const LIST_REMOVALS: Projection<ListRemovals> = {
  name: 'list-removals',
  version: 1,
  empty: (): ListRemovals => new Map(),
  apply(removals, event): void {
    if (!isRemoval(event) || !namesCopy(event)) return;
    removals.set(event.id, Math.max(event.changedAt, removals.get(event.id) ?? -Infinity));
  },
  isDamaged: (event): boolean => isRemoval(event) && !namesCopy(event),
};

export function isRemoved(removals: ListRemovals, { id, changedAt }: ListVersion): boolean {
  return changedAt <= (removals.get(id) ?? -Infinity);
}

function isRemoval({ type, v }: ProgressEvent): boolean {
  return type === LIST_REMOVED.type && v === LIST_REMOVED.v;
}

function namesCopy(event: ProgressEvent): event is ProgressEvent & ListVersion {
  return typeof event.id === 'string' && Number.isSafeInteger(event.changedAt);
}
