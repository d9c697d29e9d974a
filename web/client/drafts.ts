import { GUEST, type Owner, owner, ownKey } from './account';
import { warnBeforeLeaving } from './leave-warning';
import { listLocal, readJson, removeLocal, writeJson } from './local-store';
import { onPlayerChange } from './player-change';

// The one store for what has been typed or chosen and not yet saved. A draft is its player's, so
// it is erased with their copy and moves with a guest's progress. Two kinds of key are special:
// - `admin.…` is the admin's, whoever the player is.
// - `choice.…` is a convenience, such as a game's set-up. Nobody is asked before it is dropped.

const KEY_START = 'draft.';
const ADMIN = 'admin.';
const CHOICE = 'choice.';
const VERSION = 1;
/** localStorage holds about five times this, and progress and scores need their share of it. */
const MAX_STORED_CHARACTERS = 1_000_000;

/** By their keys in localStorage, the drafts that it could not take. They last as long as the page. */
const unstored = new Map<string, unknown>();
let stopWarning: (() => void) | undefined;

onPlayerChange(() => {
  for (const key of unstored.keys()) if (!key.startsWith(KEY_START + ADMIN)) unstored.delete(key);
});

/** The value is whatever was written, so give the key a new name when its shape changes. */
export function readDraft(key: string, who: Owner = owner.peek()): unknown {
  const storageKey = storageKeyOf(key, who);
  return unstored.get(storageKey) ?? readJson<{ value: unknown }>(storageKey, VERSION)?.value;
}

/** The value must be plain JSON data. If storage cannot take it, the browser asks before leaving. */
export function writeDraft(key: string, value: unknown, who: Owner = owner.peek()): void {
  const storageKey = storageKeyOf(key, who);
  const fits = JSON.stringify(value).length <= MAX_STORED_CHARACTERS;
  unstored.delete(storageKey);
  if (fits && writeJson(storageKey, VERSION, { value })) return;
  unstored.set(storageKey, value);
  if (!key.startsWith(CHOICE)) stopWarning ??= warnBeforeLeaving(hasUnstoredWork);
}

export function dropDraft(key: string, who: Owner = owner.peek()): void {
  unstored.delete(storageKeyOf(key, who));
  removeLocal(storageKeyOf(key, who));
}

/** The keys of the drafts that a player would miss. */
export function workDraftsOf(who: Owner): string[] {
  return keysOf(who).filter((key) => !key.startsWith(ADMIN) && !key.startsWith(CHOICE));
}

export function hasAdminDrafts(): boolean {
  return keysOf(GUEST).some((key) => key.startsWith(ADMIN));
}

export function dropAdminDrafts(): void {
  for (const key of keysOf(GUEST)) if (key.startsWith(ADMIN)) dropDraft(key);
}

/** The next guest may be somebody else. */
export function dropGuestChoices(): void {
  for (const key of keysOf(GUEST)) if (key.startsWith(CHOICE)) dropDraft(key, GUEST);
}

/** Gives a guest's drafts to the account that they have signed in to. */
export function moveGuestDrafts(to: Owner): void {
  for (const key of workDraftsOf(GUEST)) {
    const value = readDraft(key, GUEST);
    if (value === undefined) continue;
    writeDraft(key, value, to);
    dropDraft(key, GUEST);
  }
}

function keysOf(who: Owner): string[] {
  const start = ownKey(who, KEY_START);
  const inMemory = [...unstored.keys()].filter((key) => key.startsWith(start));
  return [...new Set([...listLocal(start), ...inMemory])].map((key) => key.slice(start.length));
}

function hasUnstoredWork(): boolean {
  return [...unstored.keys()].some((key) => !key.includes(KEY_START + CHOICE));
}

function storageKeyOf(key: string, who: Owner): string {
  return ownKey(key.startsWith(ADMIN) ? GUEST : who, KEY_START + key);
}
