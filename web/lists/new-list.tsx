import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_LIST_ENTRIES, MAX_LIST_NAME_CHARACTERS } from '../../formats/word-list/limits';
import { navigate } from '../app/router';
import { t } from '../app/translate';
import { randomId } from '../client/database';
import { saveList } from '../client/own-lists';
import { Task } from '../ui/task';
import { Draft } from './draft';
import { ListReader } from './list-reader';
import { practiceAddress } from './shelf';

export function NewList(): JSX.Element {
  const [draft] = useState(() => new Draft());
  const [saving] = useState(() => new Task(() => saveAndPlay(draft)));
  const reading = draft.reading.value;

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
      <ListReader draft={draft} maxEntries={MAX_LIST_ENTRIES} />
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

async function saveAndPlay(draft: Draft): Promise<void> {
  const reading = draft.reading.peek();
  if (reading.status !== 'read') return;
  const [id, name] = [randomId(), draft.name.peek().trim() || t('lists.unnamed')];
  await saveList({ id, name, changedAt: Date.now(), words: reading.list.accepted });
  navigate(practiceAddress(id));
}
