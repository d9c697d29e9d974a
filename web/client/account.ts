import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { listLocal, readLocal, removeLocal, watchLocal, writeLocal } from './local-store';

// Who this browser takes to be signed in. The server goes by a cookie, which the page cannot see.

const KEY = 'account';
const VERSION = 1;
/** It lasts as long as the cookie of a player who is not remembered, and holds no secret. */
const OPEN_MARK = 'cybertyper_open=1';

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly remember: boolean;
  /** They have been asked about this computer's guest progress. */
  readonly asked?: boolean;
}

/** Whose things are in use: an account's id, or `GUEST`. */
export type Owner = string;
export const GUEST: Owner = '';

// The browser has been closed since, so this may be somebody else, and there may be no server to ask.
if (read()?.remember === false && !document.cookie.includes(OPEN_MARK)) removeLocal(KEY);

const current = signal(read());
watchLocal(/^account$/, () => (current.value = read()));

export const account: ReadonlySignal<Account | undefined> = current;
export const owner = computed((): Owner => current.value?.id ?? GUEST);
/** The server has ended the session, and the player has yet to see that. */
export const wasSignedOut = signal(false);

export function setAccount(next: Account): void {
  if (!next.remember) document.cookie = `${OPEN_MARK}; path=/module_c; SameSite=Strict`;
  writeLocal(KEY, JSON.stringify({ version: VERSION, ...next }));
  current.value = next;
}

/** Back to being a guest, unless somebody else has signed in meanwhile. False if another tab was first. */
export function leaveAccount(id: string): boolean {
  const isFirst = read()?.id === id;
  if (isFirst) removeLocal(KEY);
  if (owner.peek() === id) current.value = read();
  return isFirst;
}

/** In localStorage, an account's keys are apart from the guest's. */
export function ownKey(who: Owner, key: string): string {
  return who === GUEST ? key : `${KEY}.${who}.${key}`;
}

/** Those of which this browser has a copy. */
export function keptAccounts(): string[] {
  return [...new Set(listLocal(`${KEY}.`).map((key) => key.split('.')[1]!))];
}

/** There is somebody to sync, or to clear up after. */
export function hasAccountWork(): boolean {
  return owner.value !== GUEST || listLocal(KEY).length > 0;
}

function read(): Account | undefined {
  try {
    const stored = JSON.parse(readLocal(KEY) ?? '') as Account & { version: number };
    const isSound = typeof stored.name === 'string' && /^\w+$/.exec(stored.id)?.[0] === stored.id;
    return stored.version === VERSION && isSound ? stored : undefined;
  } catch {
    return undefined;
  }
}
