import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Projection } from '../../../engine/progress/event';
import { LIST_REMOVALS } from '../../../engine/progress/list-removals';
import { PREFERENCES } from '../../../engine/progress/preferences';
import { MAX_PROGRESS_MEGABYTES, readProgress, writeProgress } from '../../../formats/progress';
import { t } from '../../app/translate';
import { account } from '../../client/account';
import { bytesOf, describeFileError, saveFile } from '../../client/files';
import { allLists, importLists } from '../../client/own-lists';
import { addEvents, allEvents } from '../../client/progress';
import { FileButton } from '../../ui/file-button';

/** Takes the events and the word lists to a file, and brings them back. */
export function Transfer({
  readers,
}: {
  readonly readers: readonly Projection<unknown>[];
}): JSX.Element {
  const [news, setNews] = useState<{ text: string; failed?: boolean }>();

  const importFile = async (file: File): Promise<void> => {
    setNews({ text: t('files.reading') });
    try {
      const bytes = await bytesOf(file, MAX_PROGRESS_MEGABYTES);
      const belongings = readProgress(bytes, [...readers, LIST_REMOVALS, PREFERENCES]);
      const events = await addEvents(belongings.events);
      if (events === undefined) setNews({ text: t('progress.transfer.notStored'), failed: true });
      else {
        const lists = await importLists(belongings.lists);
        setNews({
          text: t(events + lists > 0 ? 'progress.transfer.added' : 'progress.transfer.nothingNew', {
            events,
            lists,
          }),
        });
      }
    } catch (error) {
      setNews({ text: describeFileError(error), failed: true });
    }
  };

  return (
    <footer>
      <p class="note">{t(account.value ? 'progress.transfer.synced' : 'progress.transfer.note')}</p>
      <button type="button" class="button small" onClick={() => void exportFile()}>
        {t('progress.transfer.export')}
      </button>
      <FileButton
        class="small"
        text={t('progress.transfer.import')}
        onFile={(file) => void importFile(file)}
      />
      <div role="status">
        {news && <p class={news.failed ? 'notice' : 'notice good'}>{news.text}</p>}
      </div>
    </footer>
  );
}

async function exportFile(): Promise<void> {
  const parts = writeProgress({ events: await allEvents(), lists: await allLists() });
  saveFile(
    `cybertyper-progress-${new Date().toISOString().slice(0, 10)}.json`,
    parts,
    'application/json',
  );
}
