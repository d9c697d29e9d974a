import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MEGABYTE } from '../../formats/sync';
import type { Schemas } from '../client/api';
import { formatMoment, formatNumber, formatTenths, t } from '../core/translate';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Dialog } from '../ui/dialog';
import { RetryNotice } from '../ui/retry-notice';
import { Summary } from '../ui/summary';
import { Task } from '../ui/task';
import { type Player, players } from './api';
import { DeletePlayerDialog } from './delete-player-dialog';
import { type Column, PagedTable, timeColumn, visitorColumns } from './paged-table';
import { usePages } from './use-pages';

const FIGURES = ['streak', 'learnt', 'due', 'runs', 'shattered'] as const;

type Step = 'block' | 'unblock' | 'reset' | 'delete';

interface Props {
  readonly player: Player;
  readonly onChange: () => void;
  readonly onDeleted: () => void;
  readonly onClose: () => void;
}

export function PlayerDialog({ player, onChange, onDeleted, onClose }: Props): JSX.Element {
  const { id, name, createdAt, storedBytes } = player;
  const [blocked, setBlocked] = useState(player.blocked);
  const [password, setPassword] = useState<string>();
  const [asking, setAsking] = useState<Step>();
  const take = async (step: Exclude<Step, 'delete'>): Promise<void> => {
    if (step === 'reset') setPassword((await players.resetPassword(id)).password);
    else await players.block(id, step === 'block').then(() => setBlocked(step === 'block'));
    onChange();
  };

  return (
    <Dialog title={<bdi>{name}</bdi>} wide onClose={onClose}>
      {(close) => (
        <>
          <p class="note">
            {t('admin.players.facts', {
              since: formatMoment(createdAt),
              megabytes: formatTenths(Math.ceil((10 * storedBytes) / MEGABYTE) / 10),
            })}
            {blocked && <span class="badge">{t('admin.players.blocked')}</span>}
          </p>
          <div class="buttons">
            <button type="button" class="button small primary" onClick={close}>
              {t('admin.close')}
            </button>
            {([blocked ? 'unblock' : 'block', 'reset', 'delete'] as const).map((step, place) => (
              <button
                key={place}
                type="button"
                class="button small"
                onClick={() => setAsking(step)}
              >
                {t(`admin.players.${step}.action`)}
              </button>
            ))}
          </div>
          {password && (
            <p class="notice good" role="status">
              {t('admin.players.newPassword')} <code>{password}</code>
            </p>
          )}
          <Progress id={id} />
          <h3 class="label">{t('admin.players.history')}</h3>
          <History id={id} />
          {asking === 'delete' && (
            <DeletePlayerDialog
              player={player}
              onDeleted={onDeleted}
              onClose={() => setAsking(undefined)}
            />
          )}
          {asking && asking !== 'delete' && (
            <ConfirmDialog
              title={t(`admin.players.${asking}.title`, { name })}
              action={t(`admin.players.${asking}.action`)}
              onConfirm={() => take(asking)}
              onClose={() => setAsking(undefined)}
            >
              <p>{t(`admin.players.${asking}.text`)}</p>
            </ConfirmDialog>
          )}
        </>
      )}
    </Dialog>
  );
}

function Progress({ id }: { readonly id: string }): JSX.Element {
  const task = useMemo(() => Task.started(() => players.progress(id)), [id]);
  const state = task.state.value;
  if (state.status === 'failed') {
    return <RetryNotice message={state.failure.describe()} onRetry={task.run} />;
  }
  if (state.status !== 'done') return <p class="note">{t('loading')}</p>;
  const { bestSpeed, dueWords, due, crush, duel, courses } = state.value;
  const figures = [
    ...FIGURES.map(
      (name) => [t(`progress.figures.${name}`), formatNumber(state.value[name])] as const,
    ),
    [t('admin.players.bestSpeed'), bestSpeed ? formatNumber(bestSpeed) : t('none')] as const,
  ];
  return (
    <>
      <Summary figures={figures} />
      {crush.played > 0 && (
        <p>
          <span class="label">{t('admin.players.games.crush')}</span>{' '}
          {t('admin.players.crush', crush)}
        </p>
      )}
      {duel.won + duel.lost + duel.drawn > 0 && (
        <p>
          <span class="label">{t('admin.players.games.duel')}</span> {t('admin.players.duel', duel)}
        </p>
      )}
      {courses.map(({ course, ...standing }) => (
        <p key={course}>
          <bdi class="label">{course}</bdi> {t('admin.players.study', standing)}
        </p>
      ))}
      {due > 0 && (
        <p>
          <span class="label">{t('progress.boxes.title')}</span> <bdi>{dueWords.join(', ')}</bdi>{' '}
          {due > dueWords.length && t('andMore', { more: due - dueWords.length })}
        </p>
      )}
    </>
  );
}

function History({ id }: { readonly id: string }): JSX.Element {
  const pages = usePages((after) => players.signIns(id, after));
  const columns: Column<Schemas['SignInResponse']>[] = [
    timeColumn(t('admin.when'), ({ at }) => at),
    {
      heading: t('admin.what'),
      cell: ({ outcome }): string => t(`admin.players.outcomes.${outcome}`),
    },
    ...visitorColumns(),
  ];
  return (
    <PagedTable
      label={t('admin.players.history')}
      {...{ pages, columns }}
      keyOf={(row) => row.id}
    />
  );
}
