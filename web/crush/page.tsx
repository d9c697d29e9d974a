import '../ui/form.css';
import './crush.css';
import './locales';
import type { JSX } from 'preact';
import { address } from '../app/router';
import { owner } from '../client/account';
import { HistoryPage } from './history/history-page';
import { Home } from './home';
import { MarketPage } from './market/market';
import { ReplayPage } from './replay/replay-page';
import { ResultPage } from './result/result-page';

export function Page(): JSX.Element {
  const { path } = address.value;
  // Nothing of one player's stays on the screen for the next.
  return <Route key={`${owner.value} ${path}`} parts={path.split('/').slice(1)} />;
}

function Route({ parts: [screen, id, more] }: { readonly parts: string[] }): JSX.Element {
  if (screen === 'market') return <MarketPage />;
  if (screen === 'history') return <HistoryPage />;
  if (screen === 'replays') return <ReplayPage rowId={id} />;
  if (screen !== 'games' || id === undefined) return <Home />;
  return more === 'replay' ? <ReplayPage gameId={id} /> : <ResultPage id={id} />;
}
