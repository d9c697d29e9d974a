import '../ui/fonts';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { followEnding } from '../account/ending';
import { hasAccountWork } from '../client/account';
import { dropGuestChoices } from '../client/drafts';
import { Failure, fetchCode } from '../client/failure';
import { forgetGuestName } from '../client/guest-name';
import { isEarlierPlayersEntry, newEntry } from '../client/history-state';
import { probeStorage } from '../client/local-store';
import { isScore } from '../client/outbox';
import { onPlayerChange } from '../client/player-change';
import { startRetryQueue } from '../client/retry-queue';
import { startClient } from '../client/start-client';
import { followStoredSettings } from '../client/stored-settings';
import { syncState } from '../client/sync-state';
import { openEntry, startRouter } from '../core/router';
import { followSystemSettings, isSettingsDialogOpen } from '../core/settings/settings';
import { followLanguage } from '../core/translate';
import { startSoundOnGesture } from '../stage/sound/sound';
import { followVoices } from '../stage/sound/voices';
import { registeredGames } from '../ui/game-manifest';
import { bindMuteKey } from '../ui/mute';
import { App } from './app';
import { followDocumentSettings } from './document';
import { GAMES } from './games';
import { findRoute, isAdminRoute } from './routes';
import { registerServiceWorker } from './updates';

/**
 * An address may reveal what an earlier player did, so that player's history entries lead to the
 * first page of their route.
 */
function replacementFor(path: string): string | undefined {
  if (!isEarlierPlayersEntry()) return undefined;
  const route = findRoute(path);
  return isAdminRoute(route) ? path + location.search : route.path;
}

registeredGames.push(...GAMES);
startClient();
followEnding();
followSystemSettings();
followStoredSettings();
probeStorage();
startRouter({ newEntry, replacementFor });
for (const game of GAMES) game.start?.();
onPlayerChange(openEntry);
onPlayerChange(() => (isSettingsDialogOpen.value = false));
onPlayerChange(dropGuestChoices);
onPlayerChange(forgetGuestName);
startRetryQueue(isScore);
followDocumentSettings();
bindMuteKey();
startSoundOnGesture();
followVoices();
void followLanguage().then(() => render(<App />, document.getElementById('app')!));
effect(() => {
  if (!hasAccountWork()) return;
  fetchCode(import('../account/sync/scheduler')).then(
    ({ startSync }) => startSync(),
    (error: unknown) => {
      syncState.value = { status: 'behind', unsynced: 0, failure: Failure.from(error) };
    },
  );
});
// Whichever page opens, the sign-in cards of somebody who has signed out must be erased.
import('../client/made-cards')
  .then(({ followMadeCards }) => followMadeCards())
  .catch(() => undefined);
void registerServiceWorker();
// The word bank is cached in advance. A failure is reported later, by the code that needs it.
import('../client/cached-bank')
  .then(({ refreshCachedBank }) => refreshCachedBank())
  .catch(() => undefined);
