import { writeHistoryState } from '../client/history-state';
import { navigate } from '../core/router';

export const SELECTION_STATE = 'words.selection.1';

export function sourcePage(source: string): string {
  return `words/sources?${new URLSearchParams({ source }).toString()}`;
}

export function roundPage(kind: 'review' | 'test', source?: string): string {
  return `words/${kind}${source ? `?${new URLSearchParams({ source }).toString()}` : ''}`;
}

/** Opens Review with these of the player's words, or of a source's, whether or not they are due. */
export function practiseNow(keys: readonly string[], source?: string): void {
  navigate(roundPage('review', source));
  writeHistoryState(SELECTION_STATE, keys);
}
