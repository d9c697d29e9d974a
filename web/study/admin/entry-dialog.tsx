import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type EntryKind, type EntryWording, isSection, SECTION_KINDS } from '../../../engine/study';
import { checkEntry, patchEntry } from '../../../formats/study/handbook-file';
import { language } from '../../app/settings/settings';
import { t } from '../../app/translate';
import { FormDialog } from '../../ui/dialog';
import { entries, type ManagedCourse, type ManagedEntry } from './api';
import { checked, Choice, Text, topicChoices } from './fields';
import { useLanguages } from './languages';
import { PictureField } from './pictures';

interface Props {
  readonly course: ManagedCourse;
  /** None for a new one. */
  readonly entry: ManagedEntry | undefined;
  /** Of a new one. */
  readonly kind: EntryKind;
  readonly onDone: (news: string) => void;
  readonly onClose: () => void;
}

export function EntryDialog({ course, entry, kind: newKind, onDone, onClose }: Props): JSX.Element {
  const { kind = newKind, id = '', topic = '', picture = '', units = '' } = entry ?? {};
  const [shared, setShared] = useState({
    kind: kind,
    id,
    topic,
    picture,
    units: String(units),
  });
  const set =
    (name: keyof typeof shared) =>
    (value: string): void =>
      setShared((now) => ({ ...now, [name]: value }));
  const { all, shown, change, bar } = useLanguages<EntryWording>(
    entry?.wordings ?? [{ lang: language.peek(), title: '' }],
  );
  const isLong = isSection({ kind });
  const save = async (): Promise<void> => {
    const body = checked(() => patchEntry(shared.id, checkEntry({ ...shared, wordings: all })));
    await entries.save(course.id, body, entry?.serial);
    onDone(t('admin.saved', { name: shown.title }));
  };

  return (
    <FormDialog
      title={t(`editor.kinds.${kind}`)}
      wide
      action={t('admin.save')}
      onSubmit={save}
      onClose={onClose}
    >
      {bar}
      <div class="pair">
        <Text label={t('editor.title')} value={shown.title} onText={(title) => change({ title })} />
        {!isLong && (
          <Text
            label={t('editor.handbook.group')}
            value={shown.group}
            onText={(group) => change({ group })}
          />
        )}
      </div>
      <Text
        label={t('editor.handbook.text')}
        rows={isLong ? 12 : 2}
        value={shown.text}
        onText={(text) => change({ text })}
      />
      {isLong && <p class="note">{t('editor.handbook.markdown')}</p>}
      <div class="pair">
        {!entry && <Text label={t('editor.handbook.id')} value={shared.id} onText={set('id')} />}
        {isLong && (
          <Choice
            label={t('editor.handbook.kind')}
            value={shared.kind}
            choices={SECTION_KINDS.map((one) => [one, t(`editor.kinds.${one}`)])}
            onChoose={set('kind')}
          />
        )}
        {kind === 'fine' ? (
          <Text label={t('editor.handbook.units')} value={shared.units} onText={set('units')} />
        ) : (
          <Choice
            label={t('editor.topic')}
            value={shared.topic}
            choices={topicChoices(course)}
            onChoose={set('topic')}
          />
        )}
      </div>
      {kind !== 'fine' && (
        <PictureField course={course.id} name={shared.picture} onName={set('picture')} />
      )}
    </FormDialog>
  );
}
