import { GUEST, owner, storedAccountIds } from '../../client/account';
import { announceChange, revision, withDatabase } from '../../client/database';
import { Failure } from '../../client/failure';
import { followMadeCards } from '../../client/made-cards';
import { isPlayerHeld } from '../../client/player-change';
import {
  hasSessionEnded,
  isRunInPlay,
  isSyncStatusShown,
  type SyncState,
  syncState,
} from '../../client/sync-state';
import { dropNotes, keepNote } from '../../client/tab-notes';
import { settings } from '../../core/settings/settings';
import { sendScoreClaims } from '../../leaderboard/score-claims';
import { finishSignOut } from '../api';
import { ending, setEnding } from '../ending';
import { confirmSession, startHeartbeat } from '../heartbeat';
import { followRunningTest } from '../running-test';
import {
  countUnsyncedChanges,
  eraseDeletedCopies,
  eraseUnneededCopies,
  unarchiveCopy,
} from './copies';
import { followEndedSession, isKnownToHaveEnded, leaveEndedSession } from './ended-session';
import { exchange } from './exchange';
import { applyGames } from './games';
import { ServerRemote } from './remote';
import { applySettings, hasChangedSettings } from './settings';

// This module decides when to sync, runs one sync at a time, and publishes the outcome in
// `syncState`.

const POLL_EVERY_MS = 30_000;
const SETTINGS_DEBOUNCE_MS = 1000;

let isStarted = false;
let running: Promise<void> | undefined;
let isSyncRequested = false;
let settingsTimer: number | undefined;

/** Syncs now, and from now on whenever there may be something new. A second call does nothing. */
export function startSync(): void {
  if (isStarted) return;
  isStarted = true;
  owner.subscribe(() => (syncState.value = { status: 'syncing' }));
  revision.subscribe(() => void syncNow());
  settings.subscribe(() => {
    if (!hasChangedSettings(owner.peek())) return;
    showSyncing();
    clearTimeout(settingsTimer);
    settingsTimer = window.setTimeout(() => void syncNow(), SETTINGS_DEBOUNCE_MS);
  });
  isSyncStatusShown.subscribe(pollForChanges);
  keepNote('held', isPlayerHeld);
  keepNote('running', isRunInPlay);
  followMadeCards();
  followEndedSession();
  followRunningTest();
  isPlayerHeld.subscribe((isHeld) => isHeld || pollForChanges());
  startHeartbeat(() => void syncNow());
  window.addEventListener('online', () => void syncNow());
  document.addEventListener('visibilitychange', pollForChanges);
  setInterval(pollForChanges, POLL_EVERY_MS);
}

/**
 * Starts a sync, and resolves when all the changes made before the call have been tried. The
 * outcome is in `syncState`.
 */
export function syncNow(): Promise<void> {
  isSyncRequested = true;
  running ??= Promise.resolve().then(syncWhileRequested);
  return running;
}

async function syncWhileRequested(): Promise<void> {
  try {
    while (isSyncRequested) {
      isSyncRequested = false;
      await eraseUnneededCopies();
      await (owner.peek() === GUEST ? finishSignOut() : sync(owner.peek()));
      // Nothing waits for this, since signing out must not wait for a server that hangs.
      void forgetDeletedAccounts();
    }
  } finally {
    running = undefined;
  }
}

async function sync(id: string): Promise<void> {
  const show = (state: SyncState): unknown => owner.peek() === id && (syncState.value = state);
  if ((await countUnsyncedChanges(id)) > 0 && owner.peek() === id) showSyncing();
  const server = new ServerRemote(id);
  const outcome = await exchangeInSession(id, server);
  // Only a sync that succeeds shows that an ended session is alive again.
  const failure = outcome && isKnownToHaveEnded() ? new Failure('signed_out') : outcome;
  if (owner.peek() !== id) return;
  if (failure?.endsSession && (await leaveEndedSession(id))) return;
  if (!failure) {
    unarchiveCopy(id);
    // A tab that has crashed may have left its note of an earlier session.
    dropNotes('ended');
  }
  await applySettings(id);
  await applyGames(id);
  const unsynced = await countUnsyncedChanges(id);
  const isSettingDue = hasChangedSettings(id);
  if (!failure && unsynced === 0 && !isSettingDue) show({ status: 'synced' });
  // If something changed during this sync, another sync follows.
  else if (!failure && (isSyncRequested || isSettingDue)) show({ status: 'syncing' });
  else {
    const cause = failure ?? server.refusal ?? new Failure('not_sendable');
    show({ status: 'behind', unsynced, failure: cause });
  }
}

/** An ended session keeps its status during the next sync, so that no game can begin meanwhile. */
function showSyncing(): void {
  if (!hasSessionEnded.peek()) syncState.value = { status: 'syncing' };
}

/**
 * Runs an exchange. If the session has ended, it tries to resume it, because the page may only have
 * been offline or asleep.
 */
async function exchangeInSession(id: string, server: ServerRemote): Promise<Failure | undefined> {
  const failure = await tryExchange(id, server);
  if (!failure?.endsSession) return failure;
  try {
    return (await confirmSession(id)) ? await tryExchange(id, server) : failure;
  } catch (error) {
    return Failure.from(error);
  }
}

/**
 * Erases the copies of deleted accounts, and corrects a notice which promises that the progress
 * will come back. If the server is down, the next sync tries again.
 */
async function forgetDeletedAccounts(): Promise<void> {
  const erased = await eraseDeletedCopies().catch(() => 0);
  if (erased > 0 && ending.peek() === 'signedOut' && storedAccountIds().length === 0) {
    setEnding('deleted');
  }
}

async function tryExchange(id: string, server: ServerRemote): Promise<Failure | undefined> {
  const outcome = await withDatabase(async (database) => {
    try {
      await exchange(database, server, announceChange);
      await sendScoreClaims(id);
      return 'done';
    } catch (error) {
      if (error instanceof Failure) return error;
      throw error;
    }
  }, id);
  return outcome === 'done' ? undefined : (outcome ?? new Failure('no_storage'));
}

function pollForChanges(): void {
  if (isSyncStatusShown.peek() && !document.hidden) void syncNow();
}
