import './locales';
import type { JSX } from 'preact';
import { againstBots, DUEL_RECORD } from '../../engine/duel';
import { t } from '../core/translate';
import type { GameProgress, ProgressPanelProps } from '../ui/game-manifest';
import { GameSummary } from '../ui/game-summary';

const ENDINGS = ['won', 'lost', 'drawn'] as const;

export const progress: GameProgress = {
  projections: [DUEL_RECORD],
  Panel,
  figuresOf: (stateOf) => {
    const { won, lost, drawn } = againstBots(stateOf(DUEL_RECORD));
    return [[t('duel.progress.allDuels'), won + lost + drawn]];
  },
  describeForAdmin: ({ duel }) =>
    duel.won + duel.lost + duel.drawn > 0
      ? [[t('duel.title'), t('duel.progress.forAdmin', duel)]]
      : [],
};

function Panel({ stateOf }: ProgressPanelProps): JSX.Element {
  const counts = againstBots(stateOf(DUEL_RECORD));
  return (
    <GameSummary
      path="duel"
      name={t('duel.title')}
      figures={ENDINGS.map((ending) => [t(`duel.progress.${ending}`), counts[ending]])}
      note={t('duel.progress.onlyBots')}
    />
  );
}
