import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { MINUTE_MS } from '../../engine/core/time';
import { MAX_ABSENCE_MS } from '../../engine/player/session';
import {
  listLocal,
  readJson,
  removeLocal,
  TIMESTAMPED,
  watchLocal,
  writeJson,
  writeLocal,
} from './local-store';

// This module records which account the page believes is signed in. The server decides that from a
// cookie, which the page cannot read.

const KEY = 'account';
const VERSION = 1;
/**
 * This cookie holds no secret. Like the session cookie of a player who is not remembered, it
 * disappears when the browser is closed.
 */
const BROWSER_OPEN_COOKIE = 'cybertyper_open=1';
/** Each account stores under this key when a page of its session was last open. */
const OPEN_AT_KEY = 'open-at';
/** An account's name is stored under this key after its session has ended. */
const NAME_KEY = 'name';
/**
 * This key is set until the server confirms a sign-out. The page cannot delete the session cookie
 * itself, so it has to retry the request.
 */
export const SIGN_OUT_KEY = 'account-sign-out';

const ACCOUNT = v.object({
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.string(),
  remember: v.boolean(),
  hasOnlyCard: v.optional(v.boolean()),
  /** This is true once the player has been asked about this computer's guest progress. */
  asked: v.optional(v.boolean()),
});
export type Account = v.InferOutput<typeof ACCOUNT>;

/** An owner says whose stored data is meant. It is an account's id, or `GUEST`. */
export type Owner = string;
export const GUEST: Owner = '';

const current = signal<Account | undefined>(undefined);

export const account: ReadonlySignal<Account | undefined> = current;
export const owner = computed((): Owner => current.value?.id ?? GUEST);

/** Reads who is signed in, and then follows what other tabs store. */
export function followStoredAccount(): void {
  endIfAbandoned();
  // The Back button may restore a page from the browser's cache long after it was left.
  window.addEventListener('pageshow', ({ persisted }) => persisted && endIfAbandoned());
  current.value = read();
  watchLocal(/^account$/, () => (current.value = read()));
}

export function setAccount(next: Account): void {
  if (!next.remember) document.cookie = `${BROWSER_OPEN_COOKIE}; path=/module_c; SameSite=Strict`;
  recordPageOpen(next);
  writeJson(KEY, VERSION, next);
  current.value = next;
}

/** Records that a page is open. Each page calls this every minute, and when it is left. */
export function recordPageOpen({ id, remember }: Account): void {
  if (!remember) writeJson(ownerKey(id, OPEN_AT_KEY), VERSION, { at: Date.now() });
}

/**
 * Makes the player a guest again, unless somebody else has signed in meanwhile. Returns false if
 * another tab had already left the account.
 */
export function leaveAccount(id: string): boolean {
  const stored = read();
  const isFirst = stored?.id === id;
  if (isFirst) leave(stored);
  if (owner.peek() === id) current.value = read();
  return isFirst;
}

/** Gives an owner's localStorage key. An account's keys have a prefix, and the guest's do not. */
export function ownerKey(who: Owner, key: string): string {
  return who === GUEST ? key : `${KEY}.${who}.${key}`;
}

/** Gives the ids of the accounts of which this browser has a local copy. */
export function storedAccountIds(): string[] {
  return [...new Set(listLocal(`${KEY}.`).map((key) => key.split('.')[1]!))];
}

export function storedAccountName(id: string): string | undefined {
  return readJson(ownerKey(id, NAME_KEY), VERSION, v.object({ name: v.string() }))?.name;
}

/** Says whether there is an account to sync, or an earlier account's data to clean up. */
export function hasAccountWork(): boolean {
  return owner.value !== GUEST || listLocal(KEY).length > 0;
}

/**
 * Ends a session that is not remembered if the browser has been closed since, or if no page of it
 * has been open for too long. Somebody else may be at the computer now, and the server may be
 * unreachable, so the page decides this alone.
 */
function endIfAbandoned(): void {
  const stored = read();
  if (!stored || stored.remember) return;
  const openAt = readJson(ownerKey(stored.id, OPEN_AT_KEY), VERSION, TIMESTAMPED)?.at;
  const absenceMs = Date.now() - (openAt ?? Date.now());
  // If the clock has been set back, the length of the absence is unknown, so the session ends.
  const isRecent = absenceMs > -MINUTE_MS && absenceMs < MAX_ABSENCE_MS;
  if (isRecent && document.cookie.includes(BROWSER_OPEN_COOKIE)) return;
  leave(stored);
  writeLocal(SIGN_OUT_KEY, '1');
}

function leave({ id, name }: Account): void {
  removeLocal(KEY);
  writeJson(ownerKey(id, NAME_KEY), VERSION, { name });
}

function read(): Account | undefined {
  return readJson(KEY, VERSION, ACCOUNT);
}
