import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PUPIL_NAME_CHARACTERS } from '../../../engine/classes/limits';
import { useVersionedEdit } from '../../admin/use-versioned-edit';
import { client } from '../../client/api';
import { moveCard } from '../../client/made-cards';
import { t } from '../../core/translate';
import { FormDialog } from '../../ui/dialog';
import { Field } from '../../ui/form';
import { at, call, CLASS, CLASSES, type Member, PUPIL } from '../api';
import { Choice, Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { bind, EditDialog } from './edit-dialog';
import { draftKeyIn, type TabProps } from './tab';

interface Props extends Omit<TabProps, 'itemId'> {
  readonly member: Member;
  readonly onClose: () => void;
}

export function RenameDialog({ schoolClass, member, onChange, onClose }: Props): JSX.Element {
  const classId = schoolClass.id;
  const edit = useVersionedEdit({
    draft: draftKeyIn(schoolClass, `name.${member.id}`),
    stored: member,
    valuesOf: (stored) => ({ name: stored!.name }),
    fetch: async () =>
      (await call(client.GET(CLASS, at({ classId })))).members.find(({ id }) => id === member.id) ??
      member,
    fieldsOf: ({ name }) => [{ label: t('classes.pupils.name'), text: name }],
  });
  const save = (): Promise<void> =>
    edit
      .save(({ name }, began) =>
        call(
          client.PUT(PUPIL, {
            ...at({ classId, pupilId: member.id }),
            body: { name, version: began!.version },
          }),
        ),
      )
      .then(onChange);
  return (
    <EditDialog
      title={t('classes.pupils.rename')}
      action={t('admin.save')}
      edit={edit}
      onSubmit={save}
      onClose={onClose}
    >
      <Field
        label={t('classes.pupils.name')}
        {...bind(edit, 'name')}
        maxLength={MAX_PUPIL_NAME_CHARACTERS}
        required
      />
    </EditDialog>
  );
}

export function MoveDialog({ schoolClass, member, onChange, onClose }: Props): JSX.Element {
  const classes = useLoaded(() => call(client.GET(CLASSES)));
  const others =
    classes.value?.filter(({ id, isArchived }) => id !== schoolClass.id && !isArchived) ?? [];
  const [chosen, setChosen] = useState('');
  const move = (): Promise<void> =>
    call(
      client.POST(`${PUPIL}/move`, {
        ...at({ classId: schoolClass.id, pupilId: member.id }),
        body: { toClassId: Number(chosen) },
      }),
    )
      .then(() => moveCard(member.id, Number(chosen)))
      .then(onChange);
  return (
    <FormDialog
      title={<bdi>{member.name}</bdi>}
      action={t('classes.pupils.move')}
      disabled={chosen === ''}
      onSubmit={move}
      onClose={onClose}
    >
      <Shown loaded={classes}>
        {() => (
          <Choice label={t('classes.pupils.moveTo')} value={chosen} onChoose={setChosen}>
            <option value="" disabled />
            {others.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Choice>
        )}
      </Shown>
      <p class="note">{t('classes.pupils.moveNote')}</p>
    </FormDialog>
  );
}
