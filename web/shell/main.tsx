import '../ui/fonts';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { effect } from '@preact/signals';
import { type ComponentType, type JSX, render } from 'preact';
import { hasAccountWork } from '../client/account';
import { dropGuestChoices } from '../client/drafts';
import { Failure, fetchCode } from '../client/failure';
import { forgetGuestName } from '../client/guest-name';
import { probeStorage } from '../client/local-store';
import { isScore } from '../client/outbox';
import { onPlayerChange, turn } from '../client/player-change';
import { startRetryQueue } from '../client/retry-queue';
import { syncState } from '../client/sync-state';
import { address, startRouter } from '../core/router';
import { followLanguage } from '../core/translate';
import { startSoundOnGesture } from '../stage/sound/sound';
import { TypeGame } from '../typing';
import { Awaited } from '../ui/awaited';
import { bindMuteKey } from '../ui/mute';
import { describeDocument } from './document';
import { SettingsDialog, settingsOpen } from './settings/settings-dialog';
import { keepForOffline } from './updates';

/** The first that begins the address is fetched and shown. Every other address is Type's. */
const ROUTES = new Map<string, () => Promise<{ Page: ComponentType }>>([
  ['leaderboard', (): Promise<{ Page: ComponentType }> => fetchCode(import('../leaderboard/page'))],
  [
    'progress',
    async (): Promise<{ Page: ComponentType }> => (await fetchCode(import('./progress/games'))).load(),
  ],
  ['lists', (): Promise<{ Page: ComponentType }> => fetchCode(import('../lists/page'))],
  ['account', (): Promise<{ Page: ComponentType }> => fetchCode(import('../account/page'))],
  ['crush', (): Promise<{ Page: ComponentType }> => fetchCode(import('../crush'))],
  ['duel', (): Promise<{ Page: ComponentType }> => fetchCode(import('../duel'))],
  ['study', (): Promise<{ Page: ComponentType }> => fetchCode(import('../study'))],
  ['admin/study', (): Promise<{ Page: ComponentType }> => fetchCode(import('../study/admin'))],
  ['admin', (): Promise<{ Page: ComponentType }> => fetchCode(import('../admin/admin-page'))],
]);

/** The start of the route that shows a path. Type's is ''. */
function routeOf(path: string): string {
  return [...ROUTES.keys()].find((start) => `${path}/`.startsWith(`${start}/`)) ?? '';
}

/** The admin is not a player, so those pages stay as they are when the player changes. */
function isAdmins(path: string): boolean {
  return routeOf(path).startsWith('admin');
}

function Route(): JSX.Element {
  const route = routeOf(address.value.path);
  const load = ROUTES.get(route);
  // A new key drops all that a page and its parts were holding.
  const key = isAdmins(route) ? route : `${route} ${turn.value}`;
  if (!load) return <TypeGame key={key} />;
  return (
    <Awaited key={key} load={load}>
      {({ Page }) => <Page />}
    </Awaited>
  );
}

function App(): JSX.Element {
  return (
    <>
      <Route />
      {settingsOpen.value && <SettingsDialog />}
    </>
  );
}

probeStorage();
startRouter((path) => (isAdmins(path) ? undefined : routeOf(path)));
onPlayerChange(() => (settingsOpen.value = false));
onPlayerChange(dropGuestChoices);
onPlayerChange(forgetGuestName);
startRetryQueue(isScore);
describeDocument();
bindMuteKey();
startSoundOnGesture();
void followLanguage().then(() => render(<App />, document.getElementById('app')!));
effect(() => {
  if (!hasAccountWork()) return;
  fetchCode(import('../account/sync/scheduler')).catch((error: unknown) => {
    syncState.value = { status: 'behind', unsynced: 0, failure: Failure.from(error) };
  });
});
void keepForOffline();
// Not needed yet, so a failure is left for whoever does need the words to report.
import('../client/kept-bank').then(({ keepBank }) => keepBank()).catch(() => undefined);
