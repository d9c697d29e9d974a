import * as v from 'valibot';
import { COUNT } from '../core/schemas';
import { isOfKind, type Projection } from '../progress/event';
import { PODIUM } from './board';

/** This event records a round that the player took part in. It has `id` and `seconds`, and `place` and `score` if the page heard the results. */
export const ROUND_EVENT = { type: 'live.round', v: 1 } as const;
const ROUND_FACTS = v.object({
  id: v.string(),
  place: v.optional(COUNT),
  score: v.optional(COUNT),
});

export interface LiveRecord {
  rounds: number;
  podiums: number;
}

export const LIVE_RECORD: Projection<LiveRecord> = {
  name: 'live',
  version: 1,
  empty: (): LiveRecord => ({ rounds: 0, podiums: 0 }),
  apply(record, event): void {
    if (!isOfKind(event, ROUND_EVENT) || !v.is(ROUND_FACTS, event)) return;
    record.rounds += 1;
    if (event.place && event.place <= PODIUM && event.score) record.podiums += 1;
  },
  isDamaged: (event): boolean => isOfKind(event, ROUND_EVENT) && !v.is(ROUND_FACTS, event),
};
