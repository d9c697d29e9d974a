import { defineEvent } from '../platform/events';
import type { RankingResponse } from './ranking.response';

/** The new row as the API shows it, without its rank. */
export interface RankingSavedEvent extends Readonly<Omit<RankingResponse, 'rank'>> {
  /** It is null for a guest's score. */
  readonly accountId: string | null;
}

/** It is sent once for each new row, and not when a run is handed in again. */
export const RANKING_SAVED = defineEvent<RankingSavedEvent>('ranking.saved');
