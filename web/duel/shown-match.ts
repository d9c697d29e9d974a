import type { Match } from '../../engine/duel';

/** The screen needs only the number of a match's moves. */
export type ShownMatch = Pick<Match, 'duel' | 'events' | 'outcome'> & {
  readonly log: { readonly length: number };
};
