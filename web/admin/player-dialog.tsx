import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MEGABYTE } from '../../formats/sync';
import type { Schemas } from '../client/api';
import { formatMoment, formatTenths, t } from '../core/translate';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Dialog } from '../ui/dialog';
import { type Player, players, staff } from './api';
import { DeletePlayerDialog } from './delete-player-dialog';
import { type Column, PagedTable, timeColumn, visitorColumns } from './paged-table';
import { PlayerProgress } from './player-progress';
import { usePages } from './use-pages';

type PlayerAction = 'block' | 'unblock' | 'reset' | 'makeTeacher' | 'delete';

interface Props {
  readonly player: Player;
  readonly onChange: () => void;
  readonly onDeleted: () => void;
  readonly onClose: () => void;
}

export function PlayerDialog({ player, onChange, onDeleted, onClose }: Props): JSX.Element {
  const { id, name, createdAt, storedBytes } = player;
  const teacherActions: PlayerAction[] = (player.role ?? player.hasOnlyCard) ? [] : ['makeTeacher'];
  const [blocked, setBlocked] = useState(player.blocked);
  const [password, setPassword] = useState<string>();
  const [actionToConfirm, setActionToConfirm] = useState<PlayerAction>();
  const perform = async (action: Exclude<PlayerAction, 'delete'>): Promise<void> => {
    if (action === 'reset') setPassword((await players.resetPassword(id)).password);
    else if (action === 'makeTeacher') await staff.setRole(id, 'teacher').then(onClose);
    else await players.block(id, action === 'block').then(() => setBlocked(action === 'block'));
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
            {([blocked ? 'unblock' : 'block', 'reset', ...teacherActions, 'delete'] as const).map(
              (action, index) => (
                <button
                  key={index}
                  type="button"
                  class="button small"
                  onClick={() => setActionToConfirm(action)}
                >
                  {t(`admin.players.${action}.action`)}
                </button>
              ),
            )}
          </div>
          {password && (
            <p class="notice good" role="status">
              {t('admin.players.newPassword')} <code>{password}</code>
            </p>
          )}
          <PlayerProgress id={id} />
          <h3 class="label">{t('admin.players.history')}</h3>
          <History id={id} />
          {actionToConfirm === 'delete' && (
            <DeletePlayerDialog
              player={player}
              onDeleted={onDeleted}
              onClose={() => setActionToConfirm(undefined)}
            />
          )}
          {actionToConfirm && actionToConfirm !== 'delete' && (
            <ConfirmDialog
              title={t(`admin.players.${actionToConfirm}.title`, { name })}
              action={t(`admin.players.${actionToConfirm}.action`)}
              onConfirm={() => perform(actionToConfirm)}
              onClose={() => setActionToConfirm(undefined)}
            >
              <p>{t(`admin.players.${actionToConfirm}.text`)}</p>
            </ConfirmDialog>
          )}
        </>
      )}
    </Dialog>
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
