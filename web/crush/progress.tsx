import './locales';
import type { JSX } from 'preact';
import { CRUSH_RECORD, summarise } from '../../engine/crush';
import { t } from '../core/translate';
import type { GameProgress, ProgressPanelProps } from '../ui/game-manifest';
import { GameSummary } from '../ui/game-summary';

export const progress: GameProgress = {
  projections: [CRUSH_RECORD],
  Panel,
  figuresOf: (stateOf) => {
    const { games, gold } = stateOf(CRUSH_RECORD);
    return [
      [t('crush.progress.allGames'), games.size],
      [t('crush.progress.allGold'), gold],
    ];
  },
  describeForAdmin: ({ crush }) =>
    crush.played > 0 ? [[t('crush.title'), t('crush.progress.forAdmin', crush)]] : [],
};

function Panel({ stateOf }: ProgressPanelProps): JSX.Element {
  const { games, bestScore } = summarise(stateOf(CRUSH_RECORD));
  const figures = [
    [t('crush.progress.played'), games],
    [t('crush.progress.best'), bestScore],
  ] as const;
  return <GameSummary path="crush" name={t('crush.title')} figures={figures} />;
}
