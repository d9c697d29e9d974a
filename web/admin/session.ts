import { signal } from '@preact/signals';
import * as v from 'valibot';
import { dropAdminDrafts } from '../client/drafts';
import { readJson, removeLocal, writeJson } from '../client/local-store';
import { dropCardsOfSignedOut } from '../client/made-cards';
import { lastSignOutId, noteSignOut, watchSignOuts } from '../client/panel-sign-out';

const SIGN_OUT_PENDING_KEY = 'admin-sign-out-owed';
const VERSION = 1;

/**
 * A session is `ended` when the server has ended it while the panel was open. The panel then stays,
 * with all that was typed in it, until the admin signs in again or signs out.
 */
export const sessionState = signal<'signedOut' | 'signedIn' | 'ended'>('signedOut');

let isWatching = false;
let knownSignOutId: string | undefined;

export function noteSessionEnded(): void {
  if (sessionState.peek() === 'signedIn') sessionState.value = 'ended';
}

/** Closes the panel and drops the admin's drafts and sign-in cards, in every tab. */
export function announceSignOut(): void {
  noteSignOut();
  dropCardsOfSignedOut();
  closePanel();
}

/**
 * Says whether the admin has signed out here, and the server has not confirmed it yet. The panel
 * stays closed meanwhile.
 */
export function isSignOutPending(): boolean {
  return readJson(SIGN_OUT_PENDING_KEY, VERSION, v.unknown()) !== undefined;
}

export function setSignOutPending(isPending: boolean): void {
  if (isPending) writeJson(SIGN_OUT_PENDING_KEY, VERSION, {});
  else removeLocal(SIGN_OUT_PENDING_KEY);
}

/**
 * Watches for sign-outs in other tabs. It continues after the admin leaves the panel, because a
 * long draft may be held in this tab's memory.
 */
export function followSignOuts(): void {
  if (isWatching) return;
  isWatching = true;
  watchSignOuts(() => {
    if (lastSignOutId() !== knownSignOutId) closePanel();
  });
  knownSignOutId = lastSignOutId();
}

function closePanel(): void {
  knownSignOutId = lastSignOutId();
  sessionState.value = 'signedOut';
  dropAdminDrafts();
}
