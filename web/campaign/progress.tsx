import './locales';
import type { JSX } from 'preact';
import { CAMPAIGN_RECORD, totalsOf } from '../../engine/campaign';
import { t } from '../core/translate';
import type { GameProgress, ProgressPanelProps } from '../ui/game-manifest';
import { GameSummary } from '../ui/game-summary';

export const progress: GameProgress = {
  projections: [CAMPAIGN_RECORD],
  Panel,
  figuresOf: (stateOf) => [
    [t('campaign.progress.allStars'), totalsOf(stateOf(CAMPAIGN_RECORD)).stars],
  ],
  describeForAdmin: ({ campaign }) =>
    campaign.stars > 0 ? [[t('campaign.title'), t('campaign.progress.forAdmin', campaign)]] : [],
};

function Panel({ stateOf }: ProgressPanelProps): JSX.Element {
  const totals = totalsOf(stateOf(CAMPAIGN_RECORD));
  return (
    <GameSummary
      path="campaign"
      name={t('campaign.title')}
      figures={(['stars', 'bosses'] as const).map((name) => [
        t(`campaign.progress.${name}`),
        totals[name],
      ])}
    />
  );
}
