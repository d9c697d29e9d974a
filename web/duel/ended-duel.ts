import type { Player } from '../../engine/duel';
import { readHistoryState, writeHistoryState } from '../client/history-state';
import type { SavedDuel } from './saved-duel';

// An ended game has left its slot. It stays in the history entry, so that a reload shows its ending.

const NAME = 'duel.ending.1';

export interface EndedDuel {
  readonly saved: SavedDuel;
  /** The player who gave up, if one did. */
  readonly loser?: Player;
}

export function readEndedDuel(): EndedDuel | undefined {
  return readHistoryState(NAME) as EndedDuel | undefined;
}

/** Undefined forgets it. */
export function keepEndedDuel(ended: EndedDuel | undefined): void {
  writeHistoryState(NAME, ended);
}
