import './top-five.css';
import type { ComponentChildren, JSX } from 'preact';
import { Link } from '../app/router';
import { formatNumber, t } from '../app/translate';
import { isWatchable, type Ranking } from '../client/api';
import { Icon } from '../ui/icon';
import { RetryNotice } from '../ui/retry-notice';
import { VerifiedMark } from '../ui/verified-mark';
import { Fate } from './fate';
import type { Placing } from './placing';
import { hasLevels, replayPath } from './rows';

const HEADINGS = [
  'result.rank',
  'result.player',
  'result.level',
  'play.combo',
  'play.score',
] as const;

interface Props {
  readonly placing: Placing;
  /** Under the board. */
  readonly children?: ComponentChildren;
}

export function TopFive({ placing, children }: Props): JSX.Element {
  const board = placing.board.state.value;
  const { ranking: own, parcel } = placing;
  const { mode = 'classic' } = placing.query;
  const rows = board.status === 'done' ? board.value : undefined;
  // The rank that was given with the row goes stale when others overtake it.
  const listed = rows?.find(({ id }) => id === own?.id);
  const isOutdone =
    placing.query.best && !listed && rows?.some((row) => row.playerName === own?.playerName);

  return (
    <section class="panel board">
      <h2 id="board-title">{t(`result.boards.${mode}`)}</h2>
      {rows?.length === 0 && <p class="note">{t('result.emptyBoard')}</p>}
      {rows && rows.length > 0 && <BoardTable rows={rows} ownId={own?.id} />}
      {rows && own && !listed && !isOutdone && <OwnRank ranking={own} />}
      {board.status === 'pending' && <p class="note">{t('result.loadingBoard')}</p>}
      {board.status === 'failed' && (
        <RetryNotice
          message={t('result.boardFailed', { cause: board.failure.describe() })}
          onRetry={placing.board.run}
        />
      )}
      {(parcel ?? own) && <Fate parcel={parcel} place={listed ?? own} isOutdone={isOutdone} />}
      {children}
    </section>
  );
}

interface TableProps {
  readonly rows: readonly Ranking[];
  readonly ownId: number | undefined;
}

function BoardTable({ rows, ownId }: TableProps): JSX.Element {
  const withLevels = hasLevels(rows[0]!.mode);
  return (
    <table aria-labelledby="board-title">
      <thead>
        <tr>
          {HEADINGS.filter((heading) => withLevels || heading !== 'result.level').map((heading) => (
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
            {withLevels && <td>{row.level ?? t('none')}</td>}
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
        <Link to={replayPath(row)} class="watch" label={t('replay.watch')}>
          <Icon name="play" />
        </Link>
      )}
    </>
  );
}
