import './import-preview.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isLearnt } from '../../../engine/memory/remembered-word';
import { WORD_MEMORY } from '../../../engine/memory/word-memory';
import { ACTIVITY } from '../../../engine/progress/activity';
import { type StateOf, statesByProjection, timeOf } from '../../../engine/progress/event';
import { SETTINGS_CHANGED } from '../../../engine/progress/preferences';
import { formatDay, formatNumber, t } from '../../core/translate';
import type { GameProgress, LabelledNumber } from '../../ui/game-manifest';
import type { ImportPlan } from './import-plan';

const MAX_NAMES_SHOWN = 20;

interface Props {
  readonly plan: ImportPlan;
  readonly games: readonly GameProgress[];
}

/** Shows what a file adds, and the player's figures as they are beside what they would become. */
export function ImportPreview({ plan, games }: Props): JSX.Element {
  const { events, lists, leftOut } = plan;
  const { rows, unlearnt } = useMemo(() => compare(plan, games), [plan]);
  const lastPlayed = events.findLast(({ seconds }) => seconds !== undefined);
  return (
    <>
      <p>
        {t('progressImport.adds', { events: events.length, lists: lists.length })}{' '}
        {lastPlayed &&
          t('progressImport.lastPlayed', {
            day: formatDay(timeOf(lastPlayed)),
          })}
      </p>
      {lists.length > 0 && (
        <p>
          {t('lists.title')}: <Names names={lists.map(({ name }) => name)} />
        </p>
      )}
      {rows.length > 0 && (
        <table class="import-figures">
          <thead>
            <tr>
              <td />
              <th class="label" scope="col">
                {t('progressImport.now')}
              </th>
              <th class="label" scope="col">
                {t('progressImport.after')}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, before, after }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{formatNumber(before)}</td>
                <td>{formatNumber(after)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {unlearnt.length > 0 && (
        <p class="notice caution">
          <span>
            {t('progressImport.unlearnt')} <Names names={unlearnt} />
          </span>
        </p>
      )}
      {events.some(({ type }) => type === SETTINGS_CHANGED.type) && (
        <p class="note">{t('progressImport.settings')}</p>
      )}
      {leftOut > 0 && <p class="note">{t('progressImport.leftOut', { leftOut })}</p>}
    </>
  );
}

function Names({ names }: { readonly names: readonly string[] }): JSX.Element {
  return (
    <>
      <bdi>{names.slice(0, MAX_NAMES_SHOWN).join(', ')}</bdi>{' '}
      {names.length > MAX_NAMES_SHOWN && t('andMore', { more: names.length - MAX_NAMES_SHOWN })}
    </>
  );
}

interface Comparison {
  /** These figures would change. */
  readonly rows: readonly { label: string; before: number; after: number }[];
  /**
   * These learnt words would no longer count as learnt, because later reviews in the file failed
   * them.
   */
  readonly unlearnt: readonly string[];
}

function compare(
  { forecast, statesBefore }: ImportPlan,
  games: readonly GameProgress[],
): Comparison {
  const now = statesByProjection(forecast.projections, statesBefore);
  const later = statesByProjection(
    forecast.projections,
    forecast.folded.map(({ state }) => state),
  );
  const figuresAfter = listFigures(later, games);
  const rows = listFigures(now, games)
    .map(([label, before], place) => ({ label, before, after: figuresAfter[place]![1] }))
    .filter(({ before, after }) => before !== after);
  const learntAfter = new Set(learntWords(later));
  return { rows, unlearnt: learntWords(now).filter((word) => !learntAfter.has(word)) };
}

function listFigures(stateOf: StateOf, games: readonly GameProgress[]): LabelledNumber[] {
  const seconds = [...stateOf(ACTIVITY).values()].reduce((sum, more) => sum + more, 0);
  return [
    [t('progressImport.minutes'), Math.ceil(seconds / 60)],
    [t('progress.figures.learnt'), learntWords(stateOf).length],
    ...games.flatMap(({ figuresOf }) => figuresOf(stateOf)),
  ];
}

function learntWords(stateOf: StateOf): string[] {
  return [...stateOf(WORD_MEMORY).words].filter(([, word]) => isLearnt(word)).map(([key]) => key);
}
