import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../client/api';
import { hasText, t } from '../core/translate';
import { journal } from './api';
import { SearchBox } from './controls';
import { type Column, PagedTable, timeColumn, visitorColumns } from './paged-table';
import { usePages } from './use-pages';

export function Journal(): JSX.Element {
  const [search, setSearch] = useState('');
  const pages = usePages((after) => journal.list({ search, after }), search);
  const columns: Column<Schemas['JournalEntryResponse']>[] = [
    timeColumn(t('admin.when'), ({ at }) => at),
    {
      heading: t('admin.journal.actor'),
      cell: ({ actor }): JSX.Element => <bdi>{actor ?? t('none')}</bdi>,
    },
    { heading: t('admin.what'), cell: ({ action }): string => nameOf(action) },
    {
      heading: t('admin.journal.subject'),
      kind: 'name',
      cell: ({ subject }): JSX.Element => <bdi>{subject}</bdi>,
    },
    ...visitorColumns(),
  ];
  return (
    <>
      <div class="tools">
        <SearchBox label={t('admin.journal.search')} onSearch={setSearch} />
      </div>
      <PagedTable label={t('admin.journal.title')} {...{ pages, columns }} keyOf={({ id }) => id} />
    </>
  );
}

/** A server module may log an action that has no translation. Its code is then shown. */
function nameOf(action: string): string {
  const key = `admin.journal.actions.${action}`;
  return hasText(key) ? t(key as 'none') : action;
}
