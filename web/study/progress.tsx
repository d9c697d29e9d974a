import './locales';
import type { JSX } from 'preact';
import { countAnswers, EXAMS, STUDY_RECORD } from '../../engine/study';
import { STUDY_GUARD } from '../../formats/study/progress-guard';
import { t } from '../core/translate';
import type { GameProgress, ProgressPanelProps } from '../ui/game-manifest';
import { GameSummary } from '../ui/game-summary';

export const progress: GameProgress = {
  projections: [STUDY_RECORD],
  Panel,
  otherReaders: [EXAMS],
  importGuard: STUDY_GUARD,
  figuresOf: (stateOf) => [
    [t('study.progress.allAnswers'), countAllAnswers(stateOf(STUDY_RECORD))],
  ],
  describeForAdmin: ({ courses }) =>
    courses.map(({ course, ...figures }) => [course, t('study.progress.forAdmin', figures)]),
};

function Panel({ stateOf }: ProgressPanelProps): JSX.Element {
  const figures = [[t('study.progress.answers'), countAllAnswers(stateOf(STUDY_RECORD))]] as const;
  return <GameSummary path="study" name={t('study.title')} figures={figures} />;
}

function countAllAnswers({ courses }: ReturnType<typeof STUDY_RECORD.empty>): number {
  return [...courses.values()].reduce((sum, record) => sum + countAnswers({ record }), 0);
}
