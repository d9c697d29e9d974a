import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pictureKey } from '../../../engine/study';
import { MAX_PICTURE_MEGABYTES } from '../../../formats/study/limits';
import { MEGABYTE } from '../../../formats/sync';
import { Confirm, RowButton, SearchBox } from '../../admin/controls';
import { actionsColumn, type Column, PagedTable } from '../../admin/paged-table';
import { usePages } from '../../admin/use-pages';
import { formatNumber, t } from '../../app/translate';
import type { Schemas } from '../../client/api';
import { Failure } from '../../client/failure';
import { FileButton } from '../../ui/file-button';
import { pictureAddress } from '../data/kept-courses';
import { pictures } from './api';
import { type TabProps, Text } from './fields';

type Picture = Schemas['PictureResponse'];

export function Pictures({ course }: TabProps): JSX.Element {
  const [search, setSearch] = useState('');
  const [deleting, setDeleting] = useState<Picture>();
  const pages = usePages((after) => pictures.list(course.id, { search, after }), search);
  const [upload, outcome] = useUploads(course.id, true, pages.reload);
  const columns: Column<Picture>[] = [
    {
      heading: t('editor.pictures.one'),
      kind: 'dim',
      cell: (picture): JSX.Element => <Thumbnail picture={picture} />,
    },
    {
      heading: t('editor.pictures.name'),
      kind: 'name',
      cell: ({ name }): JSX.Element => <code>{name}</code>,
    },
    {
      heading: t('editor.pictures.size'),
      kind: 'number',
      cell: ({ bytes }): string => formatNumber(Math.ceil(bytes / 1024)),
    },
    actionsColumn((picture) => (
      <RowButton
        icon="cross"
        text={t('lists.delete')}
        subject={picture.name}
        onClick={() => setDeleting(picture)}
      />
    )),
  ];
  return (
    <>
      <div class="tools">
        <SearchBox label={t('editor.pictures.search')} onSearch={setSearch} />
        <FileButton class="small" text={t('editor.pictures.upload')} multiple onFile={upload} />
      </div>
      <p class="note">{t('editor.pictures.note', { megabytes: MAX_PICTURE_MEGABYTES })}</p>
      {outcome}
      <PagedTable
        label={t('editor.pictures.title')}
        {...{ pages, columns }}
        keyOf={({ serial }) => serial}
      />
      {deleting && (
        <Confirm
          title={t('admin.deleteTitle', { name: deleting.name })}
          action={t('lists.delete')}
          onYes={() => pictures.delete(course.id, deleting.serial).then(pages.reload)}
          onClose={() => setDeleting(undefined)}
        >
          {t('editor.pictures.deleteText')}
        </Confirm>
      )}
    </>
  );
}

/** A picture's name, to be typed or given by an upload, which replaces no other question's. */
export function PictureField(props: {
  readonly course: string;
  readonly name: string;
  readonly onName: (name: string) => void;
}): JSX.Element {
  const { course, name, onName } = props;
  const key = pictureKey(name.trim());
  const found = usePages(
    async () =>
      key ? pictures.list(course, { search: key.slice(0, 100) }) : { items: [], next: null },
    key,
  );
  const picture = found.items?.find((one) => one.name === key);
  const [upload, outcome] = useUploads(course, false, (last) => {
    if (last) onName(last.name);
    found.reload();
  });
  return (
    <>
      <div class="tools picture-field">
        <Text label={t('editor.pictures.one')} value={name} onText={onName} />
        <FileButton class="small" text={t('editor.pictures.upload')} onFile={upload} />
        {picture ? (
          <Thumbnail picture={picture} />
        ) : (
          key && !found.isBusy && <span class="badge">{t('study.noPicture')}</span>
        )}
      </div>
      {outcome}
    </>
  );
}

function Thumbnail({ picture }: { readonly picture: Picture }): JSX.Element {
  return (
    <img class="thumbnail" src={pictureAddress(picture.digest)} alt={picture.name} loading="lazy" />
  );
}

/** Sends files one after another. Gives the way to add one, and what has come of them. */
function useUploads(
  course: string,
  replace: boolean,
  onIdle: (last: Picture | undefined) => void,
): [(file: File) => void, JSX.Element] {
  const [queue] = useState({ tail: Promise.resolve(), waiting: 0 });
  const [results, setResults] = useState<{ name: string; failure?: Failure }[]>([]);
  const upload = (file: File): void => {
    if (queue.waiting++ === 0) setResults([]);
    queue.tail = queue.tail.then(async () => {
      const sent = await send(course, file, replace).catch((error: unknown) => Failure.from(error));
      const failure = sent instanceof Failure ? sent : undefined;
      setResults((before) => [...before, { name: file.name, failure }]);
      if (--queue.waiting === 0) onIdle(sent instanceof Failure ? undefined : sent);
    });
  };
  const refused = results.filter(({ failure }) => failure);
  return [
    upload,
    <>
      <p class="news" role="status">
        {results.length > refused.length &&
          t('editor.pictures.uploaded', { done: results.length - refused.length })}
      </p>
      {refused.map(({ name, failure }, place) => (
        <p key={place} class="notice" role="alert">{`${name}: ${failure!.describe()}`}</p>
      ))}
    </>,
  ];
}

async function send(course: string, file: File, replace: boolean): Promise<Picture> {
  if (file.size <= MAX_PICTURE_MEGABYTES * MEGABYTE) return pictures.upload(course, file, replace);
  throw new Failure('file_too_large', String(MAX_PICTURE_MEGABYTES));
}
