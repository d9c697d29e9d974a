import { effect, signal } from '@preact/signals';
import { account, leaveAccount, owner } from '../../client/account';
import { hasCardsInAnyTab } from '../../client/made-cards';
import { isPlayerHeld } from '../../client/player-change';
import { hasSessionEnded, isSyncStatusShown } from '../../client/sync-state';
import { hasNoteInAnyTab, keepNote } from '../../client/tab-notes';
import { address, navigate } from '../../core/router';
import { fetchMissingAccounts } from '../api';
import { setEnding } from '../ending';
import { archiveCopy, eraseCopy } from './copies';
import { markLost } from './lost-copies';

/** These pages show a sign-in form, and nothing of a player whose session has ended. */
const SIGN_IN_PAGES = /^(account|classes|admin)(\/|$)/;

/** This tab opens only those pages for this player, whom another tab keeps. */
const hiddenPlayer = signal<string | undefined>(undefined);

export function followEndedSession(): void {
  keepNote('ended', hasSessionEnded);
  hasSessionEnded.subscribe((hasEnded) => hasEnded || (hiddenPlayer.value = undefined));
  effect(() => {
    if (hiddenPlayer.value === owner.value && !SIGN_IN_PAGES.test(address.value.path))
      navigate('account', 'replaceState');
  });
}

export function isKnownToHaveEnded(): boolean {
  return hasSessionEnded.peek() || hasNoteInAnyTab('ended');
}

/**
 * Makes the player a guest, and says whether it did. Unless the account has been deleted or
 * `isForced` is set, it waits while any tab has a game, a result or unprinted cards. The other tabs
 * show the sign-in form meanwhile, because somebody else may be at the computer.
 */
export async function leaveEndedSession(id: string, { isForced = false } = {}): Promise<boolean> {
  const isOnScreen = (): boolean => owner.peek() === id && isSyncStatusShown.peek();
  if (!isOnScreen()) return false;
  const gone = await fetchMissingAccounts([id]).catch(() => undefined);
  const isDeleted = gone?.deleted.includes(id) ?? false;
  if (!isOnScreen()) return false;
  if (!isDeleted && !isForced && isKeptInAnyTab()) {
    if (!isPlayerHeld.peek()) hiddenPlayer.value = id;
    return false;
  }
  const isLost = gone?.unknown.includes(id) ?? false;
  if (isLost) markLost(account.peek()!);
  if (isDeleted) setEnding('deleted');
  else setEnding(isLost ? 'lost' : 'signedOut');
  const isFirst = leaveAccount(id);
  if (isDeleted) await eraseCopy(id);
  else if (isFirst) archiveCopy(id);
  return true;
}

export function isKeptInAnyTab(): boolean {
  return isPlayerHeld.peek() || hasNoteInAnyTab('held') || hasCardsInAnyTab('player');
}
