import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level, WordEntry } from '../../engine/words/word';
import { checkEntry } from '../../formats/word-list/entry';
import { EntryError } from '../../formats/word-list/found';
import { LANGUAGE_NAMES } from '../app/languages';
import { t } from '../app/translate';
import { Failure } from '../client/failure';
import { FormDialog } from '../ui/dialog';
import { Field, type Values } from '../ui/form';
import { type Word, words } from './api';
import { LevelSegments } from './controls';

const USUAL_LANGUAGES = ['uz', 'ru'];
const NAMES: Readonly<Record<string, string>> = LANGUAGE_NAMES;

interface Props {
  /** None for a new one. */
  readonly word?: Word;
  readonly onDone: (news: string) => void;
  readonly onClose: () => void;
}

export function WordDialog({ word, onDone, onClose }: Props): JSX.Element {
  const [level, setLevel] = useState<Level | undefined>(word?.level);
  const translations = word?.translations ?? {};
  const languages = [...new Set([...USUAL_LANGUAGES, ...Object.keys(translations)])];
  const save = async (values: Values): Promise<void> => {
    const saved = await words.save(entryOf(values, level, languages), word?.id);
    onDone(t('admin.saved', { name: saved.word }));
  };

  return (
    <FormDialog
      title={t(word ? 'admin.words.editTitle' : 'admin.words.add')}
      action={t('admin.save')}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label={t('admin.words.word')} name="word" defaultValue={word?.word} required />
      <div class="pair">
        <LevelSegments none={t('admin.words.auto')} level={level} onChoose={setLevel} />
        <Field
          label={t('admin.words.points')}
          name="points"
          inputMode="numeric"
          placeholder={t('admin.words.auto')}
          defaultValue={word && String(word.points)}
        />
      </div>
      <Field label={t('admin.words.meaning')} name="meaning" defaultValue={word?.meaning} />
      <div class="pair">
        {languages.map((tag) => (
          <Field
            key={tag}
            label={NAMES[tag] ?? tag}
            name={`in-${tag}`}
            defaultValue={translations[tag]}
          />
        ))}
      </div>
    </FormDialog>
  );
}

/** Checked here as well as by the server, so that the cause is in the admin's language. */
function entryOf(values: Values, level: Level | undefined, languages: string[]): WordEntry {
  const { word, points = '', meaning } = values;
  const translations = Object.fromEntries(languages.map((tag) => [tag, values[`in-${tag}`]]));
  try {
    return checkEntry({ word, level, points: points.trim() || undefined, meaning, translations });
  } catch (error) {
    if (!(error instanceof EntryError)) throw error;
    throw new Failure('bad_word', t(`lists.causes.${error.cause}`));
  }
}
