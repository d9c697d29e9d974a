import type { JSX } from 'preact';
import { LIVE_RECORD, liveTotalsOf } from '../../engine/live';
import { t } from '../core/translate';
import type { GameProgress, ProgressPanelProps } from '../ui/game-manifest';
import { GameSummary } from '../ui/game-summary';
import './locales';

export const progress: GameProgress = {
  projections: [LIVE_RECORD],
  Panel,
  figuresOf: (stateOf) => [[t('live.progress.allRounds'), stateOf(LIVE_RECORD).rounds]],
  describeForAdmin: ({ live }) =>
    live.rounds > 0 ? [[t('live.title'), t('live.progress.forAdmin', live)]] : [],
};

function Panel({ stateOf }: ProgressPanelProps): JSX.Element {
  const totals = liveTotalsOf(stateOf(LIVE_RECORD));
  return (
    <GameSummary
      path="live"
      name={t('live.title')}
      figures={(['rounds', 'podiums'] as const).map((name) => [
        t(`live.progress.${name}`),
        totals[name],
      ])}
    />
  );
}
