import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../engine/words/word';
import { t } from '../app/translate';
import { FormDialog } from '../ui/dialog';
import { Segments } from '../ui/segments';
import { type Word, words } from './api';
import { Confirm, LevelSegments, RowButton, SearchBox } from './controls';
import { ImportDialog } from './import-dialog';
import { actionsColumn, type Column, PagedTable } from './paged-table';
import { usePages } from './use-pages';
import { WordDialog } from './word-dialog';

type Open =
  | { readonly kind: 'add' | 'import' | 'export' }
  | { readonly kind: 'edit' | 'delete'; readonly word: Word };

export function Words(): JSX.Element {
  const [search, setSearch] = useState('');
  const [level, setLevel] = useState<Level>();
  const [open, setOpen] = useState<Open>();
  const [news, setNews] = useState('');
  const pages = usePages((after) => words.list({ search, level, after }), [search, level]);
  const onClose = (): void => setOpen(undefined);
  const onDone = (text: string): void => {
    setNews(text);
    pages.reload();
  };

  const columns: Column<Word>[] = [
    {
      heading: t('admin.words.word'),
      kind: 'name',
      cell: ({ word }): JSX.Element => <code>{word}</code>,
    },
    { heading: t('result.level'), kind: 'number', cell: (row): number => row.level },
    { heading: t('admin.words.points'), kind: 'number', cell: ({ points }): number => points },
    { heading: t('admin.words.meaning'), cell: ({ meaning = '' }): string => meaning },
    {
      heading: t('admin.words.translations'),
      cell: ({ translations = {} }): string => Object.values(translations).join(' · '),
    },
    actionsColumn((word) => (
      <>
        <RowButton
          icon="pen"
          text={t('admin.edit')}
          subject={word.word}
          onClick={() => setOpen({ kind: 'edit', word })}
        />
        <RowButton
          icon="cross"
          text={t('lists.delete')}
          subject={word.word}
          onClick={() => setOpen({ kind: 'delete', word })}
        />
      </>
    )),
  ];

  return (
    <>
      <div class="tools">
        <SearchBox label={t('admin.words.search')} onSearch={setSearch} />
        <LevelSegments level={level} onChoose={setLevel} />
        {(['add', 'import', 'export'] as const).map((kind) => (
          <button key={kind} type="button" class="button small" onClick={() => setOpen({ kind })}>
            {t(`admin.words.${kind}`)}
          </button>
        ))}
      </div>
      <p class="news" role="status">
        {news}
      </p>
      <PagedTable label={t('admin.words.title')} {...{ pages, columns }} keyOf={({ id }) => id} />
      {open?.kind === 'add' && <WordDialog {...{ onDone, onClose }} />}
      {open?.kind === 'edit' && <WordDialog word={open.word} {...{ onDone, onClose }} />}
      {open?.kind === 'import' && <ImportDialog {...{ onDone, onClose }} />}
      {open?.kind === 'export' && <ExportDialog onClose={onClose} />}
      {open?.kind === 'delete' && (
        <Confirm
          title={t('admin.deleteTitle', { name: open.word.word })}
          action={t('lists.delete')}
          onYes={() =>
            words
              .delete(open.word.id)
              .then(() => onDone(t('admin.deleted', { name: open.word.word })))
          }
          onClose={onClose}
        >
          {t('admin.words.deleteText')}
        </Confirm>
      )}
    </>
  );
}

function ExportDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [format, setFormat] = useState<'csv' | 'json'>('csv');
  return (
    <FormDialog
      title={t('admin.words.exportTitle')}
      action={t('admin.words.export')}
      onSubmit={() => words.export(format)}
      onClose={onClose}
    >
      <Segments
        legend={t('admin.words.format')}
        choices={['csv', 'json'] as const}
        chosen={format}
        textOf={(choice) => choice.toUpperCase()}
        onChoose={setFormat}
      />
    </FormDialog>
  );
}
