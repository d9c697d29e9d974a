import type { JSX } from 'preact';
import { formatNumber, t } from '../../app/translate';
import type { Ranking } from '../../client/api';
import { RetryNotice } from '../../ui/retry-notice';
import type { Outcome } from './outcome';

interface Props {
  readonly outcome: Outcome;
}

export function Board({ outcome }: Props): JSX.Element {
  const save = outcome.save.state.value;
  const board = outcome.board.state.value;
  const ownId = save.status === 'done' ? save.value.id : undefined;

  return (
    <section class="panel board">
      <h2 id="board-title">{t('result.board')}</h2>
      {board.status === 'done' && <BoardTable rows={board.value} ownId={ownId} />}
      {board.status === 'pending' && <p class="note">{t('result.loadingBoard')}</p>}
      {board.status === 'failed' && (
        <RetryNotice message={t('result.boardFailed', board)} onRetry={outcome.board.run} />
      )}
      {save.status === 'failed' ? (
        <RetryNotice message={t('result.notSaved', save)} onRetry={outcome.save.run} />
      ) : (
        <p class="note" role="status">
          {save.status === 'done' ? savedText(save.value) : t('result.saving')}
        </p>
      )}
    </section>
  );
}

function savedText({ rank }: Ranking): string {
  return rank === null ? t('result.saved') : t('result.savedAt', { count: rank, ordinal: true });
}

interface TableProps {
  readonly rows: readonly Ranking[];
  readonly ownId: number | undefined;
}

function BoardTable({ rows, ownId }: TableProps): JSX.Element {
  const headings = [
    'result.rank',
    'result.player',
    'result.level',
    'play.combo',
    'play.score',
  ] as const;
  return (
    <table aria-labelledby="board-title">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} class="label" scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, rank, playerName, level, maxCombo, score }) => (
          <tr key={id} aria-current={id === ownId || undefined}>
            <td>{rank}</td>
            <td>
              <bdi>{playerName}</bdi>
            </td>
            <td>{level ?? t('none')}</td>
            <td>{formatNumber(maxCombo)}</td>
            <td>{formatNumber(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
