import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  MAX_LIST_ENTRIES,
  MAX_LIST_MEGABYTES,
  MAX_LIST_NAME_CHARACTERS,
} from '../../formats/word-list/limits';
import { navigate } from '../app/router';
import { t } from '../app/translate';
import { randomId } from '../client/database';
import { describeFileError } from '../client/files';
import { saveList } from '../client/own-lists';
import { FileButton } from '../ui/file-button';
import { Task } from '../ui/task';
import { Draft } from './draft';
import { Preview } from './preview';
import { practiceAddress } from './shelf';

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

export function NewList(): JSX.Element {
  const [draft] = useState(() => new Draft());
  const [saving] = useState(() => new Task(() => saveAndPlay(draft)));
  const box = useRef<HTMLTextAreaElement>(null);
  const open = (file: File): void => {
    box.current!.value = '';
    draft.open(file);
  };
  useLayoutEffect(() => takeDrops(open), [draft]);
  const [reading, file, encoding] = [draft.reading.value, draft.file.value, draft.encoding.value];

  return (
    <form
      class="panel new-list"
      aria-labelledby="new-list-title"
      onSubmit={(event) => {
        event.preventDefault();
        saving.run();
      }}
    >
      <h2 id="new-list-title">{t('lists.new')}</h2>
      <label class="label">
        {t('lists.paste')}
        <textarea
          class="text-box"
          ref={box}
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
            t('lists.kinds', { megabytes: MAX_LIST_MEGABYTES, entries: MAX_LIST_ENTRIES })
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
      <div class="row">
        <label class="label">
          {t('lists.name')}
          <input
            class="text-box"
            value={draft.name.value}
            maxLength={MAX_LIST_NAME_CHARACTERS}
            placeholder={t('lists.unnamed')}
            autocomplete="off"
            onInput={(event) => (draft.name.value = event.currentTarget.value)}
          />
        </label>
        <button class="button primary" disabled={reading.status !== 'read'}>
          {t('lists.saveAndPlay')}
        </button>
      </div>
    </form>
  );
}

function EncodingSelect({ draft }: { readonly draft: Draft }): JSX.Element {
  return (
    <div class="row">
      <label class="label" for="encoding">
        {t('lists.encoding')}
      </label>
      <select
        id="encoding"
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

async function saveAndPlay(draft: Draft): Promise<void> {
  const reading = draft.reading.peek();
  if (reading.status !== 'read') return;
  const [id, name] = [randomId(), draft.name.peek().trim() || t('lists.unnamed')];
  await saveList({ id, name, changedAt: Date.now(), words: reading.list.accepted });
  navigate(practiceAddress(id));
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
