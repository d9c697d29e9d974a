import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { ProgressEvent } from '../../engine/progress/event';
import type { WordEntry } from '../../engine/words/word';
import type { OwnList } from '../../formats/progress';
import { databaseWorks } from './local-store';

const NAME = 'cybertyper';
const VERSION = 1;

export type OrderKey = [at: number, device: string, seq: number];

/** A projection's state after every event up to `last`. It can always be made again. */
export interface Checkpoint {
  readonly version: number;
  readonly last: OrderKey;
  readonly state: unknown;
}

export interface ListSummary extends Omit<OwnList, 'words'> {
  readonly size: number;
}

export interface Schema extends DBSchema {
  events: {
    key: [device: string, seq: number];
    value: ProgressEvent;
    indexes: { order: OrderKey };
  };
  checkpoints: { key: string; value: Checkpoint };
  device: { key: 'id'; value: string };
  lists: { key: string; value: ListSummary };
  listWords: { key: string; value: readonly WordEntry[] };
  bank: { key: 'words'; value: { readonly at: number; readonly words: readonly WordEntry[] } };
}

export type Database = IDBPDatabase<Schema>;

/** Goes up when this tab or another has changed the events or the lists. */
export const revision = signal(0);
const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = (): number => revision.value++;

export function announceChange(): void {
  revision.value++;
  otherTabs.postMessage(null);
}

let opening: Promise<Database> | undefined;

/** Gives undefined where the browser's database is blocked or full. The page then says so. */
export async function withDatabase<T>(
  work: (database: Database) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work(await (opening ??= open()));
  } catch {
    opening = undefined;
    databaseWorks.value = false;
    return undefined;
  }
}

/** `crypto.randomUUID` is withheld over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function open(): Promise<Database> {
  return openDB<Schema>(NAME, VERSION, {
    upgrade(database): void {
      const events = database.createObjectStore('events', { keyPath: ['device', 'seq'] });
      events.createIndex('order', ['at', 'device', 'seq']);
      for (const name of ['checkpoints', 'device', 'lists', 'listWords', 'bank'] as const) {
        database.createObjectStore(name);
      }
    },
    // A later release wants to upgrade it.
    blocking(_current, _wanted, event): void {
      (event.target as IDBDatabase).close();
      opening = undefined;
    },
  });
}
