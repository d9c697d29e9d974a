import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { ProgressEvent } from '../../engine/progress/event';
import type { ListVersion } from '../../engine/progress/list-removals';
import type { WordEntry } from '../../engine/words/word';

/** Version 2 of the guest's database added `packs`. */
const VERSIONS = { guest: 2, account: 1 };

export type EventKey = [device: string, seq: number];
export type OrderKey = [at: number, device: string, seq: number];
export type PackKey = [importId: string, lastSeq: number, firstAt: number, lastAt: number];

/** A checkpoint is a projection's state after every event up to `last`. It can be derived again. */
interface Checkpoint {
  readonly version: number;
  readonly last: OrderKey;
  readonly state: unknown;
}

export interface ListSummary extends ListVersion {
  readonly name: string;
  readonly size: number;
  /** Until an edit made here reaches the server, this is the version from which it began. */
  readonly editedFrom?: number;
  /** This list was an edit of the one with this id, which another device changed at the same time. */
  readonly setAsideFrom?: string;
}

export interface Schema extends DBSchema {
  events: { key: EventKey; value: ProgressEvent; indexes: { order: OrderKey } };
  checkpoints: { key: string; value: Checkpoint };
  lists: { key: string; value: ListSummary };
  listWords: { key: string; value: readonly WordEntry[] };
  /** Only the guest's database has this store and the next. A pack is the JSON of imported events. */
  packs: { key: PackKey; value: string };
  /** This store caches the word bank. */
  bank: { key: 'words'; value: { readonly at: number; readonly words: readonly WordEntry[] } };
  /**
   * Only an account's database has this store and the next two. This one holds the keys of the
   * events that have not come back from the server yet.
   */
  unsynced: { key: EventKey; value: true };
  cursor: { key: 'events'; value: string | null };
  /** These are the list versions that the server had at the last sync. */
  syncedLists: { key: 'all'; value: readonly ListVersion[] };
}

export type Database = IDBPDatabase<Schema>;

/** Opens a database. `onClosed` is called when it is closed for an upgrade or a deletion. */
export function openStores(name: string, syncs: boolean, onClosed?: () => void): Promise<Database> {
  return openDB<Schema>(name, syncs ? VERSIONS.account : VERSIONS.guest, {
    upgrade(database, oldVersion): void {
      if (!syncs) database.createObjectStore('packs');
      if (oldVersion > 0) return;
      const events = database.createObjectStore('events', { keyPath: ['device', 'seq'] });
      events.createIndex('order', ['at', 'device', 'seq']);
      const own = syncs ? (['unsynced', 'cursor', 'syncedLists'] as const) : (['bank'] as const);
      for (const store of ['checkpoints', 'lists', 'listWords', ...own] as const) {
        database.createObjectStore(store);
      }
    },
    blocking(_current, _wanted, event): void {
      (event.target as IDBDatabase).close();
      onClosed?.();
    },
  });
}
