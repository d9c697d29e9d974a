import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkSize } from '../../../formats/format-error';
import { MAX_REPLAY_MEGABYTES, readReplay, type Replay } from '../../../formats/typing/replay';
import { Screen } from '../../app/screen';
import { t } from '../../app/translate';
import { useFocus } from '../../ui/use-focus';

/** Opens a saved replay, if its log gives the score that it claims. */
export function FilePicker({ onOpen }: { readonly onOpen: (replay: Replay) => void }): JSX.Element {
  const [cause, setCause] = useState<string>();
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      checkSize(file.size, MAX_REPLAY_MEGABYTES);
      onOpen(readReplay(new Uint8Array(await file.arrayBuffer())).replay);
    } catch (error) {
      setCause((error as Error).message);
      // Or choosing the same file again, mended, would do nothing.
      input.value = '';
    }
  };

  return (
    <Screen mood="dim">
      <main class="card-page">
        <div class="panel replay-card">
          <h1>{t('replay.open')}</h1>
          <p class="note">{t('replay.openNote')}</p>
          <label class="button primary file-button">
            {t('replay.chooseFile')}
            <input
              type="file"
              ref={useFocus<HTMLInputElement>()}
              onChange={(event) => void open(event.currentTarget)}
            />
          </label>
          {cause !== undefined && (
            <p class="notice" role="alert">
              {t('replay.badFile', { cause })}
            </p>
          )}
        </div>
      </main>
    </Screen>
  );
}
