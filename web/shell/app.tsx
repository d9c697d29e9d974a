import type { JSX } from 'preact';
import { fetchCode } from '../client/failure';
import { turn } from '../client/player-change';
import { address } from '../core/router';
import { isSettingsDialogOpen } from '../core/settings/settings';
import { Awaited } from '../ui/awaited';
import { TopBarContext } from '../ui/top-bar-slot';
import { findRoute, isAdminRoute } from './routes';
import { SettingsDialog } from './settings/settings-dialog';
import { TopBar } from './top-bar';

export function App(): JSX.Element {
  return (
    <TopBarContext.Provider value={TopBar}>
      <CurrentPage />
      {isSettingsDialogOpen.value && <SettingsDialog />}
    </TopBarContext.Provider>
  );
}

function CurrentPage(): JSX.Element {
  const route = findRoute(address.value.path);
  // A new key drops all that a page and its parts were holding.
  const key = isAdminRoute(route) ? route.path : `${route.path} ${turn.value}`;
  if ('Page' in route) return <route.Page key={key} />;
  return (
    <Awaited key={key} load={() => fetchCode(route.load())}>
      {({ Page }) => <Page />}
    </Awaited>
  );
}
