import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { RowButton } from '../../admin/controls';
import { DeleteDialog } from '../../admin/delete-dialog';
import { ListDialog, type ListStore } from '../../admin/list-dialog';
import { useOpenDialog } from '../../admin/use-open-dialog';
import { account } from '../../client/account';
import { client, fetchClassList, LONG_TIMEOUT, type Schemas } from '../../client/api';
import { formatNumber, t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { RetryNotice } from '../../ui/retry-notice';
import { Task } from '../../ui/task';
import { at, call, CLASS, type SchoolClass } from '../api';
import { Button, Rows, Shown, useAction } from '../parts';
import { useLoaded } from '../use-loaded';
import type { TabProps } from './tab';

type List = Schemas['UsableList'];
type Open =
  { readonly kind: 'add' } | { readonly kind: 'edit' | 'delete' | 'hide'; readonly list: List };

const LIST = `${CLASS}/lists/{listId}` as const;

export function fetchUsableLists(classId: number): Promise<List[]> {
  return call(client.GET(`${CLASS}/lists`, at({ classId })));
}

/** Gives the place where a teacher's own lists are saved. A new one is shown to this class. */
export function storeOfLists(
  { id: classId }: SchoolClass,
  onSaved: (id: number) => void,
): ListStore {
  return {
    draftPrefix: 'teacherList',
    async save(list, began): Promise<Schemas['ClassListSummary']> {
      const request = began
        ? client.PUT(LIST, {
            ...at({ classId, listId: began.id }),
            body: { ...list, version: began.version },
            ...LONG_TIMEOUT,
          })
        : client.POST(`${CLASS}/lists`, { ...at({ classId }), body: list, ...LONG_TIMEOUT });
      const saved = await call(request);
      onSaved(saved.id);
      return saved;
    },
  };
}

export function ListsTab({ schoolClass }: TabProps): JSX.Element {
  const classId = schoolClass.id;
  const lists = useLoaded(() => fetchUsableLists(classId));
  const [open, setOpen] = useOpenDialog<Open>('teacherLists');
  const [message, setMessage] = useState('');
  const { run, notice } = useAction();
  const editing = useMemo(
    () => (open?.kind === 'edit' ? Task.started(() => fetchClassList(open.list.id)) : undefined),
    [open],
  );
  const edited = editing?.state.value;
  const dialog = {
    store: storeOfLists(schoolClass, lists.reload),
    onDone: setMessage,
    onClose: (): void => setOpen(undefined),
  };
  const toggle = ({ id: listId, isShown }: List): Promise<void> =>
    call(
      client.PUT(`${LIST}/shown`, { ...at({ classId, listId }), body: { isShown: !isShown } }),
    ).then(lists.reload);
  const remove = ({ id: listId, version }: List): Promise<void> =>
    call(client.DELETE(LIST, { params: { path: { classId, listId }, query: { version } } }));
  return (
    <>
      <div class="tools">
        <p class="note">{t('classes.lists.note')}</p>
        {account.value && (
          <Button isPrimary onClick={() => setOpen({ kind: 'add' })}>
            {t('lists.new')}
          </Button>
        )}
      </div>
      <p class="news" role="status">
        {message}
      </p>
      {notice}
      {edited?.status === 'failed' && (
        <RetryNotice message={edited.failure.describe()} onRetry={editing!.run} />
      )}
      <Shown loaded={lists}>
        {(all) =>
          all.length > 0 && (
            <Rows
              label={t('classes.tabs.lists')}
              headings={[t('lists.name'), t('admin.words.title'), t('classes.lists.seenBy'), '']}
            >
              {all.map((list) => (
                <tr key={list.id}>
                  <td class="name">
                    <bdi>{list.name}</bdi>
                  </td>
                  <td>{formatNumber(list.size)}</td>
                  <td class={list.isShown ? 'right' : 'dim'}>
                    {t(
                      `classes.lists.${!list.isPrivate ? 'everybody' : list.isShown ? 'thisClass' : 'notThisClass'}`,
                    )}
                  </td>
                  <td class="actions">
                    {list.isPrivate && (
                      <RowButton
                        icon="arrows"
                        text={t(list.isShown ? 'classes.lists.hide' : 'classes.lists.show')}
                        subject={list.name}
                        onClick={() =>
                          list.isOwn ? run(() => toggle(list)) : setOpen({ kind: 'hide', list })
                        }
                      />
                    )}
                    {list.isOwn && (
                      <RowButton
                        icon="pen"
                        text={t('admin.edit')}
                        subject={list.name}
                        onClick={() => setOpen({ kind: 'edit', list })}
                      />
                    )}
                    {list.isOwn && (
                      <RowButton
                        icon="cross"
                        text={t('classes.delete')}
                        subject={list.name}
                        onClick={() => setOpen({ kind: 'delete', list })}
                      />
                    )}
                  </td>
                </tr>
              ))}
            </Rows>
          )
        }
      </Shown>
      {open?.kind === 'add' && <ListDialog {...dialog} />}
      {edited?.status === 'done' && <ListDialog list={edited.value} {...dialog} />}
      {open?.kind === 'hide' && (
        <ConfirmDialog
          title={open.list.name}
          action={t('classes.lists.hide')}
          onConfirm={() => toggle(open.list)}
          onClose={dialog.onClose}
        >
          <p>{t('classes.lists.hideText')}</p>
        </ConfirmDialog>
      )}
      {open?.kind === 'delete' && (
        <DeleteDialog
          name={open.list.name}
          text={t('classes.lists.deleteText')}
          remove={() => remove(open.list)}
          onDone={lists.reload}
          onClose={dialog.onClose}
        />
      )}
    </>
  );
}
