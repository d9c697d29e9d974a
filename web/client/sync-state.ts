import { computed, signal } from '@preact/signals';
import type { Failure } from './failure';

export type SyncState =
  | { readonly status: 'syncing' | 'synced' }
  | { readonly status: 'behind'; readonly unsynced: number; readonly failure: Failure };

export const syncState = signal<SyncState>({ status: 'syncing' });

/**
 * This is true once the server has ended the session. A game in progress and its result stay on the
 * screen, but no new game can begin.
 */
export const hasSessionEnded = computed(() => {
  const state = syncState.value;
  return state.status === 'behind' && state.failure.endsSession;
});

/** This is true while the top bar shows the sync status. Only then does sync poll for changes. */
export const isSyncStatusShown = signal(false);

/** This is true during a run of Type. Unlike the other games, a run is stored only when it ends. */
export const isRunInPlay = signal(false);
