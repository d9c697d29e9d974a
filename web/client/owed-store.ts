import { GUEST, keptAccounts, type Owner, owner } from './account';
import { listLocal, readJson, removeLocal, writeJson } from './local-store';
import { turn } from './player-change';
import type { OwedRequest } from './queued-request';

// The retry queue's storage. Each request has a key of its own, so that two tabs cannot overwrite
// each other's. It is localStorage, which is written before the call returns: the tab may be closed
// in the next moment. An entry that cannot be read, as one from a newer release, is left alone.

const KEY_START = 'outbox.';
const VERSION = 2;

export interface OwedEntry extends OwedRequest {
  readonly owner: Owner;
  /** The turn in which it was made, which tells one guest from another. */
  readonly turn: string;
  /** It may have arrived, so its body must not change. */
  readonly isTried?: boolean;
  /** The server's last word, kept until the player has seen it. */
  readonly refusal?: { readonly code: string; readonly message: string };
}

export function newOwedEntry(request: OwedRequest): OwedEntry {
  return { ...request, owner: owner.peek(), turn: turn.peek() };
}

export function isCurrentPlayers(entry: OwedEntry): boolean {
  return entry.owner === GUEST ? entry.turn === turn.value : entry.owner === owner.value;
}

export function readOwed(id: string): OwedEntry | undefined {
  const entry = readJson<OwedEntry>(KEY_START + id, VERSION);
  return entry?.id === id && typeof entry.path === 'string' ? entry : undefined;
}

export function listOwed(): OwedEntry[] {
  return listLocal(KEY_START).flatMap((key) => readOwed(key.slice(KEY_START.length)) ?? []);
}

/** Says whether it was stored. */
export function writeOwed(entry: OwedEntry): boolean {
  return writeJson(KEY_START + entry.id, VERSION, entry);
}

export function removeOwed(id: string): void {
  removeLocal(KEY_START + id);
}

interface FirstVersionEntry {
  readonly body?: { readonly run?: { readonly id?: unknown }; readonly receipt?: unknown };
  readonly course?: string;
  readonly kind?: string;
}

/** Version 1 kept scores under `outbox.`, and Study's feedback under each player's `study-outbox.`. */
export function upgradeOwed(): void {
  // It did not say whose they are. Where an account has been used, nobody is told of them.
  const author = { owner: GUEST, turn: keptAccounts().length === 0 ? turn.peek() : 'unknown' };
  for (const key of listLocal('').filter((name) => /(^|study-)outbox\./.test(name))) {
    const { body, course, kind } = readJson<FirstVersionEntry>(key, 1) ?? {};
    const id = body?.run?.id ?? body?.receipt;
    if (!body || typeof id !== 'string') continue;
    const path = course === undefined ? 'rankings' : `courses/${course}/${kind ?? ''}`;
    if (writeOwed({ id, path, body, ...author, isTried: true }) && key !== KEY_START + id) {
      removeLocal(key);
    }
  }
}
