import '../ui/fonts';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import { effect } from '@preact/signals';
import { type ComponentType, type JSX, render } from 'preact';
import { hasAccountWork } from '../client/account';
import { Failure, fetchCode } from '../client/failure';
import { probeStorage } from '../client/local-store';
import { openOutbox } from '../client/outbox';
import { syncState } from '../client/sync-state';
import { startSoundOnGesture } from '../stage/sound/sound';
import { TypeGame } from '../typing';
import { Awaited } from './awaited';
import { describeDocument } from './document';
import { bindMuteKey } from './mute';
import { address } from './router';
import { SettingsDialog, settingsOpen } from './settings/settings-dialog';
import { keepForOffline } from './updates';

/** The first that begins the address is fetched and shown. Every other address is Type's. */
const ROUTES = new Map<string, () => Promise<{ Page: ComponentType }>>([
  ['leaderboard', (): Promise<{ Page: ComponentType }> => fetchCode(import('../leaderboard/page'))],
  [
    'progress',
    async (): Promise<{ Page: ComponentType }> => (await fetchCode(import('./progress'))).load(),
  ],
  ['lists', (): Promise<{ Page: ComponentType }> => fetchCode(import('../lists/page'))],
  ['account', (): Promise<{ Page: ComponentType }> => fetchCode(import('../account/page'))],
  ['crush', (): Promise<{ Page: ComponentType }> => fetchCode(import('../crush'))],
  ['duel', (): Promise<{ Page: ComponentType }> => fetchCode(import('../duel'))],
  ['study', (): Promise<{ Page: ComponentType }> => fetchCode(import('../study'))],
  ['admin/study', (): Promise<{ Page: ComponentType }> => fetchCode(import('../study/admin'))],
  ['admin', (): Promise<{ Page: ComponentType }> => fetchCode(import('../admin/admin-page'))],
]);

function Route(): JSX.Element {
  const isOpen = ([start]: readonly [string, unknown]): boolean =>
    `${address.value.path}/`.startsWith(`${start}/`);
  const [path, load] = [...ROUTES].find(isOpen) ?? [];
  if (!load) return <TypeGame />;
  return (
    <Awaited key={path} load={load}>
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
openOutbox();
describeDocument();
bindMuteKey();
startSoundOnGesture();
render(<App />, document.getElementById('app')!);
effect(() => {
  if (!hasAccountWork()) return;
  fetchCode(import('../account/sync/scheduler')).catch((error: unknown) => {
    syncState.value = { status: 'behind', unsynced: 0, failure: Failure.from(error) };
  });
});
void keepForOffline();
// Not needed yet, so a failure is left for whoever does need the words to report.
import('../client/kept-bank').then(({ keepBank }) => keepBank()).catch(() => undefined);
