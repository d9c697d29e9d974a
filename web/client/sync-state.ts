import { signal } from '@preact/signals';
import type { Failure } from './failure';

export type SyncState =
  | { readonly status: 'syncing' | 'synced' }
  | { readonly status: 'behind'; readonly unsynced: number; readonly failure: Failure };

export const syncState = signal<SyncState>({ status: 'syncing' });

/** No game is in play, so the page may look for news. */
export const syncIsShown = signal(false);
