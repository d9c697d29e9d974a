import type { JSX } from 'preact';
import { fetchCode } from '../client/failure';
import { turn } from '../client/player-change';
import { address } from '../core/router';
import { Awaited } from '../ui/awaited';
import { NextStepsContext } from '../ui/next-steps-slot';
import { TopBarContext } from '../ui/top-bar-slot';
import { NextStepsSlot } from './next-steps/slot';
import { findRoute, isAdminRoute } from './routes';
import { SettingsSlot } from './settings/slot';
import { TopBar } from './top-bar';

export function App(): JSX.Element {
  return (
    <TopBarContext.Provider value={TopBar}>
      <NextStepsContext.Provider value={NextStepsSlot}>
        <CurrentPage />
      </NextStepsContext.Provider>
      <SettingsSlot />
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
