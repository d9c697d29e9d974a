import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fetchClassList, fetchClassLists, type Schemas } from '../client/api';
import { uniqueListName } from '../client/unique-list-name';
import { formatNumber, t } from '../core/translate';
import { RetryNotice } from '../ui/retry-notice';
import { Task } from '../ui/task';
import { type ClassList, classLists } from './api';
import { RowButton } from './controls';
import { DeleteDialog } from './delete-dialog';
import { fetchToEdit, ListDialog, type Suggestion } from './list-dialog';
import { actionsColumn, type Column, PagedTable } from './paged-table';
import { useOpenDialog } from './use-open-dialog';
import { usePages } from './use-pages';

type Open =
  | { readonly kind: 'add' }
  | { readonly kind: 'edit' | 'duplicate' | 'delete'; readonly list: ClassList };

export function ClassLists(): JSX.Element {
  // There are few class lists, so they all come in one page.
  const pages = usePages(async () => ({
    items: (await fetchClassLists()).filter(({ isPrivate }) => !isPrivate),
    next: null,
  }));
  const [open, setOpen] = useOpenDialog<Open>('lists');
  const [message, setMessage] = useState('');
  const editing = useMemo(
    () =>
      open?.kind === 'edit' || open?.kind === 'duplicate'
        ? Task.started(() =>
            open.kind === 'edit' ? fetchToEdit(open.list) : fetchClassList(open.list.id),
          )
        : undefined,
    [open],
  );
  const edited = editing?.state.value;
  const onClose = (): void => setOpen(undefined);
  const onDone = (text: string): void => {
    setMessage(text);
    pages.reload();
  };

  const copyOf = ({ id, name, words }: Schemas['ClassListResponse']): Suggestion => {
    const takenNames = [name, ...(pages.items ?? []).map((list) => list.name)];
    return { key: `copy.${id}`, name: uniqueListName(name, takenNames), words };
  };

  const columns: Column<ClassList>[] = [
    { heading: t('lists.name'), kind: 'name', cell: ({ name }): JSX.Element => <bdi>{name}</bdi> },
    {
      heading: t('admin.words.title'),
      kind: 'number',
      cell: ({ size }): string => formatNumber(size),
    },
    actionsColumn((list) => (
      <>
        <RowButton
          icon="pen"
          text={t('admin.edit')}
          subject={list.name}
          onClick={() => setOpen({ kind: 'edit', list })}
        />
        <RowButton
          icon="grid"
          text={t('listEditor.duplicate')}
          subject={list.name}
          onClick={() => setOpen({ kind: 'duplicate', list })}
        />
        <RowButton
          icon="cross"
          text={t('lists.delete')}
          subject={list.name}
          onClick={() => setOpen({ kind: 'delete', list })}
        />
      </>
    )),
  ];

  return (
    <>
      <div class="tools">
        <p class="note">{t('admin.lists.note')}</p>
        <button type="button" class="button small" onClick={() => setOpen({ kind: 'add' })}>
          {t('lists.new')}
        </button>
      </div>
      <p class="news" role="status">
        {message}
      </p>
      {edited?.status === 'failed' && (
        <RetryNotice message={edited.failure.describe()} onRetry={editing!.run} />
      )}
      <PagedTable
        label={t('admin.lists.title')}
        {...{ pages, columns }}
        keyOf={({ id }) => id}
        ifEmpty={t('admin.lists.none')}
      />
      {open?.kind === 'add' && <ListDialog {...{ onDone, onClose }} />}
      {edited?.status === 'done' && (
        <ListDialog
          {...(open?.kind === 'edit'
            ? { list: edited.value }
            : { suggestion: copyOf(edited.value) })}
          {...{ onDone, onClose }}
        />
      )}
      {open?.kind === 'delete' && (
        <DeleteDialog
          name={open.list.name}
          text={t('admin.lists.deleteText')}
          remove={() => classLists.delete(open.list)}
          {...{ onDone, onClose }}
        />
      )}
    </>
  );
}
