import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../engine/words/word';
import { MAX_LIST_ENTRIES } from '../../formats/word-list/limits';
import { t } from '../app/translate';
import type { Schemas } from '../client/api';
import { Draft } from '../lists/draft';
import { ListReader } from '../lists/list-reader';
import { Dialog } from '../ui/dialog';
import { Form } from '../ui/form';
import { words } from './api';
import { LevelSegments } from './controls';

type Counts = Schemas['ImportResponse'];

interface Props {
  readonly onDone: (news: string) => void;
  readonly onClose: () => void;
}

/** In two steps: the server says what would change, and only just that is then done. */
export function ImportDialog({ onDone, onClose }: Props): JSX.Element {
  const [draft] = useState(() => new Draft());
  const [level, setLevel] = useState<Level>();
  const [replace, setReplace] = useState(false);
  const [trial, setTrial] = useState<{ of: unknown[]; counts: Counts }>();
  const reading = draft.reading.value;
  const choices = [reading, level, replace];
  const counts = trial?.of.every((choice, index) => choice === choices[index]) && trial.counts;

  const submit = async (close: () => void): Promise<void> => {
    if (reading.status !== 'read') return;
    const encoding = draft.encoding.peek() === '' ? undefined : draft.encoding.peek();
    const answer = await words.import(reading.source, {
      level,
      replace,
      encoding,
      dryRun: !counts,
    });
    if (!counts) setTrial({ of: choices, counts: answer });
    else {
      onDone(`${t('admin.import.done')} ${t('admin.import.counts', answer)}`);
      close();
    }
  };

  return (
    <Dialog title={t('admin.import.title')} wide onClose={onClose}>
      {(close) => (
        <Form
          action={t(counts ? 'admin.words.import' : 'admin.import.check')}
          tone={counts && counts.removed > 0 ? 'danger' : 'primary'}
          disabled={reading.status !== 'read'}
          onSubmit={() => submit(close)}
          beside={
            <button type="button" class="button small" onClick={close}>
              {t('cancel')}
            </button>
          }
        >
          <ListReader draft={draft} maxEntries={MAX_LIST_ENTRIES} />
          <div class="tools">
            <LevelSegments
              legend={t('admin.import.level')}
              none={t('admin.words.auto')}
              level={level}
              onChoose={setLevel}
            />
            <label class="quiet-button">
              <input type="checkbox" checked={replace} onChange={() => setReplace(!replace)} />
              {t('admin.import.replace')}
            </label>
          </div>
          {counts && <Forecast counts={counts} />}
        </Form>
      )}
    </Dialog>
  );
}

function Forecast({ counts }: { readonly counts: Counts }): JSX.Element {
  const warnings = counts.emptyLevels.map((level) => t('admin.import.emptyLevel', { level }));
  return (
    <p class={`notice ${counts.removed + warnings.length > 0 ? 'caution' : 'good'}`} role="alert">
      {[t('admin.import.would'), t('admin.import.counts', counts), ...warnings].join(' ')}
    </p>
  );
}
