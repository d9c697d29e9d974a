import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WordEntry } from '../../engine/words/word';
import { MAX_CLASS_LIST_WORDS, MAX_LIST_NAME_CHARACTERS } from '../../formats/word-list/limits';
import { WORD_LIST_WRITERS } from '../../formats/word-list/write';
import { t } from '../app/translate';
import { Draft } from '../lists/draft';
import { ListReader } from '../lists/list-reader';
import { FormDialog } from '../ui/dialog';
import { Field, type Values } from '../ui/form';
import { classLists } from './api';

interface Props {
  /** To begin with. Without an id it is a new one. */
  readonly list: {
    readonly id?: number;
    readonly name: string;
    readonly words: readonly WordEntry[];
  };
  readonly onDone: (news: string) => void;
  readonly onClose: () => void;
}

/** A class list, edited as text. */
export function ListDialog({ list, onDone, onClose }: Props): JSX.Element {
  const [draft] = useState(
    () => new Draft(list.words.length > 0 ? WORD_LIST_WRITERS.csv(list.words).trim() : ''),
  );
  const reading = draft.reading.value;
  const words = reading.status === 'read' ? reading.list.accepted : [];
  const isTooLong = words.length > MAX_CLASS_LIST_WORDS;
  const save = async ({ name = '' }: Values): Promise<void> => {
    const saved = await classLists.save({ name, words }, list.id);
    onDone(t('admin.saved', { name: saved.name }));
  };

  return (
    <FormDialog
      title={t(list.id === undefined ? 'lists.new' : 'admin.lists.editTitle')}
      wide
      action={t('admin.save')}
      disabled={words.length === 0 || isTooLong}
      onSubmit={save}
      onClose={onClose}
    >
      <Field
        label={t('lists.name')}
        name="name"
        defaultValue={list.name}
        maxLength={MAX_LIST_NAME_CHARACTERS}
        required
      />
      <ListReader draft={draft} maxEntries={MAX_CLASS_LIST_WORDS} />
      {isTooLong && (
        <p class="notice" role="alert">
          {t('files.tooLong', { limit: MAX_CLASS_LIST_WORDS })}
        </p>
      )}
    </FormDialog>
  );
}
