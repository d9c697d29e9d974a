import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_REPLAY_MEGABYTES, readReplay, type Replay } from '../../../formats/typing/replay';
import { Screen } from '../../app/screen';
import { t } from '../../app/translate';
import { bytesOf, describeFileError } from '../../client/files';
import { FileButton } from '../../ui/file-button';
import { useFocus } from '../../ui/use-focus';

/** Opens a saved replay, if its log gives the score that it claims. */
export function FilePicker({ onOpen }: { readonly onOpen: (replay: Replay) => void }): JSX.Element {
  const [cause, setCause] = useState<string>();
  const open = (file: File): void => {
    bytesOf(file, MAX_REPLAY_MEGABYTES)
      .then((bytes) => onOpen(readReplay(bytes).replay))
      .catch((error: unknown) => setCause(describeFileError(error)));
  };

  return (
    <Screen mood="dim">
      <main class="card-page">
        <div class="panel replay-card">
          <h1>{t('replay.open')}</h1>
          <p class="note">{t('replay.openNote')}</p>
          <FileButton
            class="primary"
            text={t('files.choose')}
            inputRef={useFocus<HTMLInputElement>()}
            onFile={open}
          />
          {cause !== undefined && (
            <p class="notice" role="alert">
              {cause}
            </p>
          )}
        </div>
      </main>
    </Screen>
  );
}
