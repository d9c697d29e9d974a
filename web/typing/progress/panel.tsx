import '../result/pace-chart.css';
import './progress.css';
import './locales';
import type { JSX } from 'preact';
import { countLearnt, dueWords, wordsToMeet } from '../../../engine/memory/remembered-word';
import { SCHOOL_TESTS } from '../../../engine/memory/school-tests';
import { WORD_MEMORY } from '../../../engine/memory/word-memory';
import { ACTIVITY, dayOf, streakOn } from '../../../engine/progress/activity';
import { TYPING_RECORD } from '../../../engine/typing';
import { now } from '../../client/progress';
import { formatNumber, t } from '../../core/translate';
import { RecountNotice } from '../../lists/recount-notice';
import { Calendar } from '../../ui/calendar';
import type { GameProgress, ProgressPanelProps } from '../../ui/game-manifest';
import { Summary } from '../../ui/summary';
import { Bests } from './bests';
import { HeatMap } from './heat-map';
import { Trend } from './trend';

export const progress: GameProgress = {
  projections: [TYPING_RECORD, WORD_MEMORY, ACTIVITY],
  otherReaders: [SCHOOL_TESTS],
  Panel,
  figuresOf: (stateOf) => [[t('progress.figures.runs'), stateOf(TYPING_RECORD).runs]],
};

function Panel({ stateOf }: ProgressPanelProps): JSX.Element {
  const record = stateOf(TYPING_RECORD);
  const memory = stateOf(WORD_MEMORY);
  const activity = stateOf(ACTIVITY);
  const today = dayOf(now());
  const figures = {
    streak: streakOn(activity, today),
    learnt: countLearnt(memory.words.values()),
    due: dueWords(memory.words.values(), today).length,
    toMeet: wordsToMeet(memory.words.values()).length,
    runs: record.runs,
    shattered: record.destroyed,
  };

  return (
    <>
      <RecountNotice memory={memory} />
      <Summary
        figures={Object.entries(figures).map(([name, figure]) => [
          t(`progress.figures.${name as keyof typeof figures}`),
          formatNumber(figure),
        ])}
      />
      <div class="panels">
        <Trend record={record} />
        <Calendar activity={activity} today={today} />
        <HeatMap record={record} />
        <Bests record={record} />
      </div>
    </>
  );
}
