import type { JSX } from 'preact';
import type { WordEntry } from '../../engine/words/word';
import { toCells } from '../../formats/word-list/entry/cells';
import { MAX_LIST_NAME_CHARACTERS, MAX_SHARED_LIST_WORDS } from '../../formats/word-list/limits';
import { fetchClassList, type Schemas } from '../client/api';
import { readDraft } from '../client/drafts';
import { Failure } from '../client/failure';
import { t } from '../core/translate';
import { ListEditor } from '../lists/editor/list-editor';
import { EMPTY_DRAFT, useListEditor } from '../lists/editor/use-list-editor';
import { FormDialog } from '../ui/dialog';
import { Field } from '../ui/form';
import { type ClassList, classLists } from './api';
import type { ShownField } from './change-table';
import { useVersionedEdit } from './use-versioned-edit';

type StoredList = Schemas['ClassListResponse'];

const NO_WORDS: readonly WordEntry[] = [];

export interface Suggestion {
  /** This tells the draft of one suggestion from that of another. */
  readonly key: string;
  readonly name: string;
  readonly words: readonly WordEntry[];
}

/** The admin's lists and a teacher's are saved through different routes. */
export type ListStore = Pick<typeof classLists, 'draftPrefix' | 'save'>;

interface Props {
  readonly store?: ListStore;
  /** This is undefined for a new list. */
  readonly list?: StoredList;
  /** A new list may begin with a name and words. */
  readonly suggestion?: Suggestion;
  readonly onDone?: (message: string) => void;
  readonly onClose: () => void;
}

export function ListDialog({
  store = classLists,
  list,
  suggestion,
  onDone,
  onClose,
}: Props): JSX.Element {
  const edit = useVersionedEdit({
    draft: draftKeyOf(store, list?.id ?? suggestion?.key ?? 'new'),
    stored: list,
    valuesOf: (stored) => ({ name: (stored ?? suggestion)?.name ?? '', ...EMPTY_DRAFT }),
    fetch: ({ id }) => fetchClassList(id),
    fieldsOf,
    canAddAgain: true,
  });
  const storedWords = (edit.began ?? list ?? suggestion)?.words ?? NO_WORDS;
  const editor = useListEditor(storedWords, edit.values, edit.change, MAX_SHARED_LIST_WORDS);
  const save = async (): Promise<void> => {
    const saved = await edit.save(({ name }, began) =>
      store.save({ name, words: editor.words() }, began),
    );
    onDone?.(t('admin.saved', { name: saved.name }));
  };
  const close = (): void => {
    edit.drop();
    onClose();
  };

  return (
    <FormDialog
      title={t(list ? 'admin.lists.editTitle' : 'lists.new')}
      wide
      action={t('admin.save')}
      disabled={!editor.canSave}
      hasWork={edit.hasWork || !editor.reading.isEmpty}
      onSubmit={save}
      onClose={close}
    >
      <Field
        label={t('lists.name')}
        name="name"
        value={edit.values.name}
        onInput={(event) => edit.change({ name: event.currentTarget.value })}
        maxLength={MAX_LIST_NAME_CHARACTERS}
        required
      />
      <ListEditor editor={editor} name={edit.values.name} />
      {edit.notice}
    </FormDialog>
  );
}

/** A list that a colleague has deleted still opens if it has a draft, which holds its words. */
export async function fetchToEdit(list: ClassList): Promise<StoredList> {
  try {
    return await fetchClassList(list.id);
  } catch (error) {
    const isDeleted = error instanceof Failure && error.code === 'not_found';
    if (!isDeleted || readDraft(draftKeyOf(classLists, list.id)) === undefined) throw error;
    return { ...list, words: [] };
  }
}

function draftKeyOf({ draftPrefix }: ListStore, list: string | number): string {
  return `${draftPrefix}.${list}`;
}

function fieldsOf({ name, words }: StoredList): ShownField[] {
  return [
    { label: t('lists.name'), text: name },
    ...words.map((entry) => ({
      label: entry.word,
      text: Object.values(toCells(entry)).filter(Boolean).join(' · '),
    })),
  ];
}
