import { computed, signal } from '@preact/signals';
import type { Failure } from './failure';

export type SyncState =
  | { readonly status: 'syncing' | 'synced' }
  | { readonly status: 'behind'; readonly unsynced: number; readonly failure: Failure };

export const syncState = signal<SyncState>({ status: 'syncing' });

/** The server has ended the session. A game under way and its result stay, and nothing new begins. */
export const hasSessionEnded = computed(() => {
  const state = syncState.value;
  return state.status === 'behind' && state.failure.endsSession;
});

/** No game is in play, so the page may look for news. */
export const syncIsShown = signal(false);

/** A run of Type is under way. Unlike the other games, it is stored only when it ends. */
export const isRunInPlay = signal(false);
