import { signal } from '@preact/signals';
import type { BoardQuery } from '../client/api';

/** The Leaderboard's address for the board on the screen, so that the top bar opens the same one. */
export const shownBoardPath = signal<string | undefined>(undefined);

export function boardPath({ mode = 'classic', date, best = false }: BoardQuery): string {
  const query = new URLSearchParams({ mode, best: String(best) });
  if (date !== undefined) query.set('date', date);
  return `leaderboard?${query.toString()}`;
}
