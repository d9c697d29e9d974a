import { isSetup, type Setup } from '../../../engine/crush';
import { SavedGameStore, type InPlay } from '../../client/saved-game-store';

export interface SavedGame extends InPlay {
  readonly setup: Setup;
  /** Words that the dictionary lacks are looked up online. */
  readonly lookUp: boolean;
  /** The first game's hints are still wanted. */
  readonly hints: boolean;
  /** Of a Daily. */
  readonly ranked?: { readonly runId: string; readonly playerName: string; readonly day: string };
}

export const SAVED_GAME = new SavedGameStore<SavedGame>(
  'crush.game',
  1,
  ({ setup, lookUp }) => isSetup(setup) && typeof lookUp === 'boolean',
);
