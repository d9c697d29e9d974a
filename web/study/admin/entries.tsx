import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { amountOf, type EntryKind, inLanguage, isSection } from '../../../engine/study';
import { Confirm, RowButton } from '../../admin/controls';
import { actionsColumn, type Column, PagedTable } from '../../admin/paged-table';
import { usePages } from '../../admin/use-pages';
import { language } from '../../app/settings/settings';
import { formatNumber, t } from '../../app/translate';
import { Segments } from '../../ui/segments';
import { topicName } from '../texts';
import { entries, type ManagedEntry } from './api';
import { EntryDialog } from './entry-dialog';
import { type TabProps, ToolButton } from './fields';
import { FileTools } from './file-tools';

/** `lesson` stands for every kind of section. */
const SHELVES = ['lesson', 'sign', 'fine'] as const satisfies EntryKind[];

type Open =
  | { readonly kind: 'edit'; readonly entry?: ManagedEntry }
  | { readonly kind: 'delete'; readonly entry: ManagedEntry };

export function Entries({ course, onChange }: TabProps): JSX.Element {
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]>('lesson');
  const [open, setOpen] = useState<Open>();
  const [news, setNews] = useState('');
  const all = usePages(async () => ({ items: await entries.list(course.id), next: null }));
  const pages = {
    ...all,
    items: all.items?.filter((entry) =>
      shelf === 'lesson' ? isSection(entry) : entry.kind === shelf,
    ),
  };
  const onClose = (): void => setOpen(undefined);
  const onDone = (text: string): void => {
    setNews(text);
    all.reload();
    onChange();
  };
  const columns: Column<ManagedEntry>[] = [
    {
      heading: t('editor.title'),
      kind: 'name',
      cell: (entry): JSX.Element => <bdi>{titleOf(entry)}</bdi>,
    },
    { heading: t('editor.id'), kind: 'dim', cell: ({ id }): string => id },
    shelf === 'fine'
      ? {
          heading: t('study.fines.amount'),
          kind: 'number',
          cell: ({ units = 0 }): string =>
            `${formatNumber(units)} · ${formatNumber(amountOf(units, course.baseAmount))}`,
        }
      : { heading: t('editor.topic'), cell: ({ topic = '' }): string => topicName(course, topic) },
    actionsColumn((entry) =>
      (['edit', 'delete'] as const).map((kind) => (
        <RowButton
          key={kind}
          icon={kind === 'edit' ? 'pen' : 'cross'}
          text={t(kind === 'edit' ? 'admin.edit' : 'lists.delete')}
          subject={titleOf(entry)}
          onClick={() => setOpen({ kind, entry })}
        />
      )),
    ),
  ];

  return (
    <>
      <div class="tools">
        <Segments
          legend={t('editor.handbook.shelf')}
          choices={SHELVES}
          chosen={shelf}
          textOf={(one) => t(`editor.handbook.shelves.${one}`)}
          onChoose={setShelf}
        />
        <FileTools part="handbook" {...{ course, onDone }}>
          <ToolButton text={t('editor.handbook.add')} onClick={() => setOpen({ kind: 'edit' })} />
        </FileTools>
      </div>
      <p class="news" role="status">
        {news}
      </p>
      <PagedTable
        label={t('editor.handbook.title')}
        {...{ pages, columns }}
        keyOf={({ serial }) => serial}
      />
      {open?.kind === 'edit' && (
        <EntryDialog entry={open.entry} kind={shelf} {...{ course, onDone, onClose }} />
      )}
      {open?.kind === 'delete' && (
        <Confirm
          title={t('admin.deleteTitle', { name: titleOf(open.entry) })}
          action={t('lists.delete')}
          onYes={() =>
            entries
              .delete(course.id, open.entry.serial)
              .then(() => onDone(t('admin.deleted', { name: titleOf(open.entry) })))
          }
          onClose={onClose}
        >
          {t('editor.handbook.deleteText')}
        </Confirm>
      )}
    </>
  );
}

function titleOf({ wordings }: ManagedEntry): string {
  return inLanguage(wordings, language.value).title;
}
