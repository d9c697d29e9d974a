import './board.css';
import type { JSX } from 'preact';
import { Link } from '../../app/router';
import { formatNumber, t } from '../../app/translate';
import { isWatchable, type Ranking } from '../../client/api';
import { Icon } from '../../ui/icon';
import { RetryNotice } from '../../ui/retry-notice';
import { VerifiedMark } from '../../ui/verified-mark';
import { Fate } from './fate';
import type { Outcome } from './outcome';

const HEADINGS = [
  'result.rank',
  'result.player',
  'result.level',
  'play.combo',
  'play.score',
] as const;

export function Board({ outcome }: { readonly outcome: Outcome }): JSX.Element {
  const board = outcome.board.state.value;
  const own = outcome.ranking;
  const { mode } = outcome.report;
  const rows = board.status === 'done' ? board.value : undefined;
  // The rank that was given with the row goes stale when others overtake it.
  const listed = rows?.find(({ id }) => id === own?.id);

  return (
    <section class="panel board">
      <h2 id="board-title">{t(`result.boards.${mode === 'practice' ? 'classic' : mode}`)}</h2>
      {rows?.length === 0 && <p class="note">{t('result.emptyBoard')}</p>}
      {rows && rows.length > 0 && <BoardTable rows={rows} ownId={own?.id} />}
      {rows && own && !listed && <OwnRank ranking={own} />}
      {board.status === 'pending' && <p class="note">{t('result.loadingBoard')}</p>}
      {board.status === 'failed' && (
        <RetryNotice
          message={t('result.boardFailed', { cause: board.failure.describe() })}
          onRetry={outcome.board.run}
        />
      )}
      <Fate outcome={outcome} place={listed ?? own} />
    </section>
  );
}

interface TableProps {
  readonly rows: readonly Ranking[];
  readonly ownId: number | undefined;
}

function BoardTable({ rows, ownId }: TableProps): JSX.Element {
  return (
    <table aria-labelledby="board-title">
      <thead>
        <tr>
          {HEADINGS.map((heading) => (
            <th key={heading} class="label" scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} aria-current={row.id === ownId || undefined}>
            <td>{row.rank}</td>
            <td data-mark={row.id === ownId ? t('result.you') : undefined}>
              <bdi>{row.playerName}</bdi>
              {row.verified && <Proof row={row} />}
            </td>
            <td>{row.level ?? t('none')}</td>
            <td>{formatNumber(row.maxCombo)}</td>
            <td>{formatNumber(row.score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Outside the table, which holds the five and no more. */
function OwnRank({ ranking }: { readonly ranking: Ranking }): JSX.Element {
  const { rank, playerName, level, maxCombo, score } = ranking;
  return (
    <p class="own-rank">
      <span>{rank === null ? t('none') : formatNumber(rank)}</span>{' '}
      <span data-mark={t('result.you')}>
        <bdi>{playerName}</bdi>
        <Proof row={ranking} />
      </span>{' '}
      <small>
        {level && `${t('level', { level })} · `}
        {t('play.combo')} {formatNumber(maxCombo)}
      </small>{' '}
      <span>{formatNumber(score)}</span>
    </p>
  );
}

function Proof({ row }: { readonly row: Ranking }): JSX.Element {
  return (
    <>
      <VerifiedMark />
      {isWatchable(row) && (
        <Link to={`replays/${row.id}`} class="watch" label={t('replay.watch')}>
          <Icon name="play" />
        </Link>
      )}
    </>
  );
}
