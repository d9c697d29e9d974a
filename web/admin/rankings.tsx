import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber, t } from '../core/translate';
import { replayPath } from '../leaderboard/rows';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Icon } from '../ui/icon';
import { VerifiedMark } from '../ui/verified-mark';
import { type Ranking, rankings, type RankingsQuery } from './api';
import { RowButton } from './controls';
import { ExportDialog } from './export-dialog';
import { actionsColumn, type Column, PagedTable, timeColumn } from './paged-table';
import { RankingsFilters } from './rankings-filters';
import { usePages } from './use-pages';
import { useTicked } from './use-ticked';

const ROWS_NAMED = 5;

export function Rankings(): JSX.Element {
  const [query, setQuery] = useState<RankingsQuery>({ search: '', hidden: false, order: 'newest' });
  const [asking, setAsking] = useState<readonly Ranking[]>();
  const [isExporting, setExporting] = useState(false);
  const pages = usePages((after) => rankings.list({ ...query, after }), query);
  const rows = pages.items ?? [];
  const [chosen, ticks] = useTicked(rows, nameOf);
  const step = (rows[0]?.hidden ?? query.hidden) ? 'restore' : 'hide';

  const columns: Column<Ranking>[] = [
    ticks,
    ...factColumns(),
    actionsColumn((row) => (
      <>
        {row.verified && <WatchLink row={row} />}
        <RowButton
          icon={row.hidden ? 'tick' : 'cross'}
          text={t(`admin.rankings.${step}.action`)}
          subject={nameOf(row)}
          onClick={() => setAsking([row])}
        />
      </>
    )),
  ];

  return (
    <>
      <RankingsFilters query={query} setQuery={setQuery} />
      <div class="buttons">
        <button
          type="button"
          class="button small"
          disabled={rows.length === 0}
          onClick={() => setExporting(true)}
        >
          {t('admin.words.export')}
        </button>
        <button
          type="button"
          class="button small"
          disabled={chosen.length === 0}
          onClick={() => setAsking(chosen)}
        >
          {t(`admin.rankings.${step}.chosen`, { rows: chosen.length })}
        </button>
      </div>
      <PagedTable
        label={t('admin.rankings.title')}
        {...{ pages, columns }}
        keyOf={({ id }) => id}
      />
      {isExporting && (
        <ExportDialog
          title={t('admin.rankings.exportTitle')}
          formats={['xlsx', 'csv']}
          onExport={(format) => rankings.export(query, format)}
          onClose={() => setExporting(false)}
        />
      )}
      {asking && (
        <Question rows={asking} onDone={pages.reload} onClose={() => setAsking(undefined)} />
      )}
    </>
  );
}

function factColumns(): Column<Ranking>[] {
  const number = (heading: string, of: (row: Ranking) => number | null): Column<Ranking> => ({
    heading,
    kind: 'number',
    cell: (row): string => (of(row) === null ? t('none') : formatNumber(of(row)!)),
  });
  const player = ({ playerName, verified, accountId }: Ranking): JSX.Element => (
    <>
      <bdi>{playerName}</bdi>
      {verified && <VerifiedMark />}{' '}
      {!accountId && <span class="note">{t('admin.rankings.guest')}</span>}
    </>
  );
  return [
    { heading: t('result.player'), kind: 'name', cell: player },
    number(t('play.score'), ({ score }) => score),
    number(t('play.combo'), ({ maxCombo }) => maxCombo),
    number(t('play.wpm'), ({ wpm }) => wpm),
    number(t('result.level'), ({ level }) => level),
    {
      heading: t('leaderboard.filters.mode'),
      kind: 'dim',
      cell: ({ mode }): string => t(`modes.${mode}`),
    },
    timeColumn(t('admin.when'), ({ createdAt }) => createdAt),
  ];
}

/** In a tab of its own, so that the list stays as it is. */
function WatchLink({ row }: { readonly row: Ranking }): JSX.Element {
  return (
    <a
      class="quiet-button"
      href={`${import.meta.env.BASE_URL}${replayPath(row)}?admin`}
      target="_blank"
      aria-label={`${t('replay.watch')}: ${nameOf(row)}`}
    >
      <Icon name="play" />
      {t('replay.watch')}
    </a>
  );
}

function Question(props: {
  readonly rows: readonly Ranking[];
  readonly onDone: () => void;
  readonly onClose: () => void;
}): JSX.Element {
  const { rows, onDone, onClose } = props;
  const step = rows[0]!.hidden ? 'restore' : 'hide';
  const ids = rows.map(({ id }) => id);
  return (
    <ConfirmDialog
      title={t(`admin.rankings.${step}.title`)}
      action={t(`admin.rankings.${step}.action`)}
      tone={step === 'hide' ? 'danger' : 'primary'}
      onConfirm={() => rankings.hide(ids, step === 'hide').then(onDone)}
      onClose={onClose}
    >
      <ul>
        {rows.slice(0, ROWS_NAMED).map((row) => (
          <li key={row.id}>
            <bdi>{row.playerName}</bdi>, {formatNumber(row.score)}
          </li>
        ))}
      </ul>
      {rows.length > ROWS_NAMED && <p>{t('andMore', { more: rows.length - ROWS_NAMED })}</p>}
      <p class="note">{t(`admin.rankings.${step}.text`)}</p>
    </ConfirmDialog>
  );
}

function nameOf({ playerName, score }: Ranking): string {
  return `${playerName}, ${formatNumber(score)}`;
}
