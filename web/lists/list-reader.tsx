import './list-reader.css';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_LIST_MEGABYTES } from '../../formats/word-list/limits';
import { t } from '../app/translate';
import { describeFileError } from '../client/files';
import { FileButton } from '../ui/file-button';
import type { Draft } from './draft';
import { Preview } from './preview';

const ENCODINGS = {
  'windows-1251': 'cyrillic',
  'koi8-r': 'cyrillic',
  ibm866: 'cyrillic',
  'windows-1252': 'western',
  macintosh: 'western',
  'windows-1250': 'central',
  'windows-1254': 'turkish',
  'euc-kr': 'korean',
  gbk: 'chinese',
  shift_jis: 'japanese',
  'utf-16le': 'unicode',
} as const;

interface Props {
  readonly draft: Draft;
  readonly maxEntries: number;
}

/** Takes pasted text or a file, and shows what is read from it. */
export function ListReader({ draft, maxEntries }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const open = (file: File): void => {
    box.current!.value = '';
    draft.open(file);
  };
  useLayoutEffect(() => takeDrops(open), [draft]);
  const [reading, file, encoding] = [draft.reading.value, draft.file.value, draft.encoding.value];

  return (
    <div class="list-reader">
      <label class="label">
        {t('lists.paste')}
        <textarea
          class="text-box"
          ref={box}
          defaultValue={draft.firstText}
          rows={file ? 2 : 5}
          placeholder={t('lists.example')}
          spellcheck={false}
          onInput={(event) => draft.paste(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <FileButton class="small" text={t('files.choose')} onFile={open} />
        <p class="note">
          {file ? (
            <bdi>{file.name}</bdi>
          ) : (
            t('lists.kinds', { megabytes: MAX_LIST_MEGABYTES, entries: maxEntries })
          )}
        </p>
      </div>
      {reading.status === 'failed' && (
        <p class="notice" role="alert">
          {encoding === '' ? t('lists.chooseEncoding') : describeFileError(reading.error)}
        </p>
      )}
      {encoding !== undefined && <EncodingSelect draft={draft} />}
      <p role="status">
        {reading.status === 'pending' && t('files.reading')}
        {reading.status === 'read' && t('lists.size', { count: reading.list.accepted.length })}
        {reading.status === 'read' &&
          reading.list.skipped.length > 0 &&
          ` · ${t('lists.skipped', { rows: reading.list.skipped.length })}`}
      </p>
      {reading.status === 'read' && <Preview list={reading.list} />}
    </div>
  );
}

function EncodingSelect({ draft }: { readonly draft: Draft }): JSX.Element {
  const id = useId();
  return (
    <div class="row">
      <label class="label" for={id}>
        {t('lists.encoding')}
      </label>
      <select
        id={id}
        class="select"
        value={draft.encoding.value}
        onChange={(event) => draft.chooseEncoding(event.currentTarget.value)}
      >
        <option value="">{t('none')}</option>
        {Object.entries(ENCODINGS).map(([name, script]) => (
          <option key={name} value={name}>
            {t(`lists.scripts.${script}`)} ({name})
          </option>
        ))}
      </select>
    </div>
  );
}

/** Anywhere on the page, which the browser would otherwise leave to show the file. */
function takeDrops(onFile: (file: File) => void): () => void {
  const listeners = new AbortController();
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) onFile(file);
  };
  for (const type of ['dragover', 'drop'] as const) {
    window.addEventListener(type, take, { signal: listeners.signal });
  }
  return (): void => listeners.abort();
}
