import './page.css';
import '../../ui/locales';
import type { ComponentType, JSX } from 'preact';
import { statesByProjection } from '../../../engine/progress/event';
import { derive } from '../../client/progress';
import { t } from '../../core/translate';
import type { GameProgress } from '../../ui/game-manifest';
import { PageHeading } from '../../ui/page-heading';
import { Screen } from '../../ui/screen';
import { useStored } from '../../ui/use-stored';
import { GAMES } from '../games';
import { Transfer } from './transfer';

interface Props {
  readonly games: readonly GameProgress[];
}

export async function loadPage(): Promise<{ Page: ComponentType }> {
  const games = await Promise.all(GAMES.map(async (game) => (await game.loadProgress()).progress));
  return { Page: (): JSX.Element => <ProgressPage games={games} /> };
}

function ProgressPage({ games }: Props): JSX.Element {
  return (
    <Screen mood="dim">
      <main class="page progress">
        <PageHeading>{t('progress.title')}</PageHeading>
        <Panels games={games} />
        <Transfer games={games} />
      </main>
    </Screen>
  );
}

function Panels({ games }: Props): JSX.Element {
  const projections = games.flatMap((game) => game.projections);
  const states = useStored(() => derive<unknown[]>(...projections));
  if (!states) return <p class="note">{t('loading')}</p>;
  const stateOf = statesByProjection(projections, states);
  const [main, ...others] = games.map(({ Panel }, index) => (
    <Panel key={index} stateOf={stateOf} />
  ));
  return (
    <>
      {main}
      <div class="other-games">{others}</div>
    </>
  );
}
