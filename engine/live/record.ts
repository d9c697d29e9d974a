import * as v from 'valibot';
import { COUNT } from '../core/schemas';
import { isOfKind, type ProgressEvent, type Projection } from '../progress/event';
import { PODIUM } from './board';

/** This event records a round that the player took part in. It has `id` and `seconds`. */
export const ROUND_EVENT = { type: 'live.round', v: 1 } as const;
/**
 * This event gives the `place` and `score` in the round with that `id`. Another seat's late answers
 * can change the place, so the latest event counts. A round's own event may have these fields too.
 */
export const PLACE_EVENT = { type: 'live.place', v: 1 } as const;
const FACTS = v.object({
  id: v.string(),
  place: v.optional(COUNT),
  score: v.optional(COUNT),
});

export interface LiveRecord {
  rounds: number;
  /** This holds the ids of the rounds that ended on the podium. */
  readonly podiums: Set<string>;
}

export const LIVE_RECORD: Projection<LiveRecord> = {
  name: 'live',
  version: 2,
  empty: (): LiveRecord => ({ rounds: 0, podiums: new Set() }),
  apply(record, event): void {
    if (!isOfLive(event) || !v.is(FACTS, event)) return;
    if (isOfKind(event, ROUND_EVENT)) record.rounds += 1;
    if (!event.place) return;
    if (event.place <= PODIUM && event.score) record.podiums.add(event.id);
    else record.podiums.delete(event.id);
  },
  isDamaged: (event): boolean => isOfLive(event) && !v.is(FACTS, event),
};

export function liveTotalsOf({ rounds, podiums }: LiveRecord): Record<keyof LiveRecord, number> {
  return { rounds, podiums: podiums.size };
}

function isOfLive(event: ProgressEvent): boolean {
  return isOfKind(event, ROUND_EVENT) || isOfKind(event, PLACE_EVENT);
}
