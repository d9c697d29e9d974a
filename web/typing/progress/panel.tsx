import '../result/pace-chart.css';
import './progress.css';
import type { ComponentChildren, JSX } from 'preact';
import { ACTIVITY, dayOf, streakOn } from '../../../engine/progress/activity';
import { dueAmong, isMastered } from '../../../engine/progress/leitner';
import { WORD_BOXES } from '../../../engine/progress/word-boxes';
import { TYPING_RECORD } from '../../../engine/typing';
import { derive, now } from '../../client/progress';
import { formatNumber, t } from '../../core/translate';
import { type ImportRules, Transfer } from '../../shell/progress/transfer';
import { Calendar } from '../../ui/calendar';
import { Screen } from '../../ui/screen';
import { Summary } from '../../ui/summary';
import { useFocus } from '../../ui/use-focus';
import { useStored } from '../../ui/use-stored';
import { Bests } from './bests';
import { Boxes } from './boxes';
import { HeatMap } from './heat-map';
import { Trend } from './trend';

const PROJECTIONS = [TYPING_RECORD, WORD_BOXES, ACTIVITY] as const;

interface Props {
  readonly importRules: ImportRules;
  /** The other games' panels. */
  readonly children: ComponentChildren;
}

export function ProgressPage({ importRules, children }: Props): JSX.Element {
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <Screen mood="dim">
      <main class="page progress">
        <h1 ref={heading} tabIndex={-1}>
          {t('progress.title')}
        </h1>
        <Panels>{children}</Panels>
        <Transfer {...importRules} readers={[...PROJECTIONS, ...importRules.readers]} />
      </main>
    </Screen>
  );
}

function Panels({ children }: Pick<Props, 'children'>): JSX.Element {
  const states = useStored(() => derive(...PROJECTIONS));
  if (!states) return <p class="note">{t('loading')}</p>;
  const [record, boxes, activity] = states;
  const today = dayOf(now());
  const due = dueAmong(boxes.values(), Date.now());
  const figures = {
    streak: streakOn(activity, today),
    learnt: [...boxes.values()].filter(isMastered).length,
    due: due.length,
    runs: record.runs,
    shattered: record.destroyed,
  };

  return (
    <>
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
        <Boxes boxes={boxes} due={due} />
      </div>
      {children}
    </>
  );
}
