import { settings } from '../../app/settings/settings';
import { GUEST, leaveAccount, owner, wasSignedOut } from '../../client/account';
import { announceChange, revision, withDatabase } from '../../client/database';
import { Failure } from '../../client/failure';
import { syncIsShown, type SyncState, syncState } from '../../client/sync-state';
import { finishSignOut } from '../api';
import { eraseSpareCopies, seal, unseal, unsyncedOf } from './copies';
import { exchange } from './exchange';
import { Server } from './remote';
import { applySettings, hasChangedSettings } from './settings';

// Loading this file starts it.

const NEWS_EVERY_MS = 30_000;
const SETTINGS_REST_MS = 1000;

let running: Promise<void> | undefined;
let isWanted = false;
let settingsTimer: number | undefined;

/** Resolves when all that was here at the call has been tried. The outcome is in `syncState`. */
export function syncNow(): Promise<void> {
  isWanted = true;
  running ??= Promise.resolve().then(syncWhileWanted);
  return running;
}

async function syncWhileWanted(): Promise<void> {
  try {
    while (isWanted) {
      isWanted = false;
      await eraseSpareCopies();
      await (owner.peek() === GUEST ? finishSignOut() : sync(owner.peek()));
    }
  } finally {
    running = undefined;
  }
}

async function sync(id: string): Promise<void> {
  const show = (state: SyncState): unknown => owner.peek() === id && (syncState.value = state);
  if ((await unsyncedOf(id)) > 0) show({ status: 'syncing' });
  const server = new Server(id);
  const failure = await tryExchange(id, server);
  if (owner.peek() !== id) return;
  if (failure && ['signed_out', 'other_account'].includes(failure.code)) {
    // A game is played to its end first.
    if (!syncIsShown.peek()) return;
    wasSignedOut.value = true;
    if (leaveAccount(id)) seal(id);
    return;
  }
  if (!failure) unseal(id);
  await applySettings(id);
  const unsynced = await unsyncedOf(id);
  const isSettingDue = hasChangedSettings(id);
  if (!failure && unsynced === 0 && !isSettingDue) show({ status: 'synced' });
  // Something new has come meanwhile, and is tried next.
  else if (!failure && (isWanted || isSettingDue)) show({ status: 'syncing' });
  else {
    const cause = failure ?? server.refusal ?? new Failure('not_sendable');
    show({ status: 'behind', unsynced, failure: cause });
  }
}

async function tryExchange(id: string, server: Server): Promise<Failure | undefined> {
  const outcome = await withDatabase(async (database) => {
    try {
      await exchange(database, server, announceChange);
      return 'done';
    } catch (error) {
      if (error instanceof Failure) return error;
      throw error;
    }
  }, id);
  return outcome === 'done' ? undefined : (outcome ?? new Failure('no_storage'));
}

function lookForNews(): void {
  if (syncIsShown.peek() && !document.hidden) void syncNow();
}

owner.subscribe(() => (syncState.value = { status: 'syncing' }));
revision.subscribe(() => void syncNow());
settings.subscribe(() => {
  if (!hasChangedSettings(owner.peek())) return;
  syncState.value = { status: 'syncing' };
  clearTimeout(settingsTimer);
  settingsTimer = window.setTimeout(() => void syncNow(), SETTINGS_REST_MS);
});
syncIsShown.subscribe(lookForNews);
window.addEventListener('online', () => void syncNow());
document.addEventListener('visibilitychange', lookForNews);
setInterval(lookForNews, NEWS_EVERY_MS);
