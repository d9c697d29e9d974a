import type { JSX } from 'preact';
import { MAX_CLASS_NAME_CHARACTERS } from '../../../engine/classes/limits';
import { MAX_NAME_CHARACTERS } from '../../../engine/player/name';
import { RowButton } from '../../admin/controls';
import { DeleteDialog } from '../../admin/delete-dialog';
import { useOpenDialog } from '../../admin/use-open-dialog';
import { useVersionedEdit } from '../../admin/use-versioned-edit';
import { account, owner } from '../../client/account';
import { client, LONG_TIMEOUT } from '../../client/api';
import { dropCards } from '../../client/made-cards';
import { navigate } from '../../core/router';
import { t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Field, Form, type Values } from '../../ui/form';
import { at, call, CLASS, type Member, type SchoolClass } from '../api';
import { Button, Choice } from '../parts';
import { bind, EditDialog } from './edit-dialog';
import { draftKeyIn, pupilsOf, type TabProps } from './tab';

type Open =
  | { readonly kind: 'edit' | 'code' | 'archive' | 'delete' }
  | { readonly kind: 'remove'; readonly teacher: Member };

export function SettingsTab({ schoolClass, onChange }: TabProps): JSX.Element {
  const { id: classId, name, timeZone, code, isArchived } = schoolClass;
  const path = at({ classId });
  const [open, setOpen] = useOpenDialog<Open>('classSettings');
  const onClose = (): void => setOpen(undefined);
  const teachers = schoolClass.members.filter(({ role }) => role === 'teacher');
  const leave = (): void => {
    dropCards((card) => card.classId === classId);
    navigate(account.peek() ? 'classes' : 'classes/all', 'replaceState');
  };
  const addTeacher = async ({ teacher = '' }: Values): Promise<string> => {
    await call(client.POST(`${CLASS}/teachers`, { ...path, body: { name: teacher } }));
    onChange();
    // The list above shows the new teacher, so the form is only cleared.
    return '';
  };
  const removeTeacher = ({ id: teacherId }: Member): Promise<void> =>
    call(client.DELETE(`${CLASS}/teachers/{teacherId}`, at({ classId, teacherId }))).then(
      teacherId === owner.peek() ? leave : onChange,
    );
  const archiveText = t(isArchived ? 'classes.settings.restore' : 'classes.settings.archive');
  return (
    <>
      <div class="columns">
        <div>
          <h2>{t('classes.tabs.settings')}</h2>
          <p>
            <bdi>{name}</bdi> · {timeZone}
          </p>
          <p>
            {t('classes.code')}: <code>{code}</code>
          </p>
          <div class="buttons">
            <Button onClick={() => setOpen({ kind: 'edit' })}>{t('admin.edit')}</Button>
            <Button onClick={() => setOpen({ kind: 'code' })}>
              {t('classes.settings.newCode')}
            </Button>
            <Button onClick={() => setOpen({ kind: 'archive' })}>{archiveText}</Button>
            <Button onClick={() => setOpen({ kind: 'delete' })}>
              {t('classes.settings.delete')}
            </Button>
          </div>
        </div>
        <div>
          <h2>{t('admin.teachers.title')}</h2>
          {teachers.map((teacher) => (
            <p key={teacher.id}>
              <bdi>{teacher.name}</bdi>
              {teachers.length > 1 && (
                <RowButton
                  icon="cross"
                  text={t('classes.settings.remove')}
                  subject={teacher.name}
                  onClick={() => setOpen({ kind: 'remove', teacher })}
                />
              )}
            </p>
          ))}
          <Form action={t('classes.settings.addTeacher')} tone="plain" onSubmit={addTeacher}>
            <Field
              label={t('classes.settings.teacherName')}
              name="teacher"
              maxLength={MAX_NAME_CHARACTERS}
              required
            />
          </Form>
        </div>
      </div>
      {open?.kind === 'edit' && <SettingsDialog {...{ schoolClass, onChange, onClose }} />}
      {open?.kind === 'code' && (
        <ConfirmDialog
          title={t('classes.settings.newCode')}
          action={t('classes.settings.newCode')}
          tone="primary"
          onConfirm={() => call(client.POST(`${CLASS}/code`, path)).then(onChange)}
          onClose={onClose}
        >
          <p>{t('classes.settings.newCodeText')}</p>
        </ConfirmDialog>
      )}
      {open?.kind === 'archive' && (
        <ConfirmDialog
          title={<bdi>{name}</bdi>}
          action={archiveText}
          tone="primary"
          onConfirm={() =>
            call(
              client.PUT(`${CLASS}/archived`, { ...path, body: { isArchived: !isArchived } }),
            ).then(onChange)
          }
          onClose={onClose}
        >
          <p>{t('classes.settings.archiveText')}</p>
        </ConfirmDialog>
      )}
      {open?.kind === 'delete' && (
        <DeleteDialog
          name={name}
          text={t('classes.settings.deleteText', { pupils: pupilsOf(schoolClass).length })}
          remove={() => call(client.DELETE(CLASS, { ...path, ...LONG_TIMEOUT })).then(leave)}
          onDone={onChange}
          onClose={onClose}
        />
      )}
      {open?.kind === 'remove' && (
        <ConfirmDialog
          title={<bdi>{open.teacher.name}</bdi>}
          action={t('classes.settings.remove')}
          onConfirm={() => removeTeacher(open.teacher)}
          onClose={onClose}
        >
          <p>{t('classes.settings.removeText')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function SettingsDialog({
  schoolClass,
  onChange,
  onClose,
}: Omit<TabProps, 'itemId'> & { readonly onClose: () => void }): JSX.Element {
  const path = at({ classId: schoolClass.id });
  // The pupils' names are left out, because the record is kept in the draft.
  const settingsOf = ({
    name,
    timeZone,
    version,
  }: SchoolClass): Pick<SchoolClass, 'name' | 'timeZone' | 'version'> => ({
    name,
    timeZone,
    version,
  });
  const edit = useVersionedEdit({
    draft: draftKeyIn(schoolClass, 'settings'),
    stored: settingsOf(schoolClass),
    valuesOf: (stored) => ({ name: stored!.name, timeZone: stored!.timeZone }),
    fetch: () => call(client.GET(CLASS, path)).then(settingsOf),
    fieldsOf: ({ name, timeZone }) => [
      { label: t('classes.list.name'), text: name },
      { label: t('classes.settings.timeZone'), text: timeZone },
    ],
  });
  const save = (): Promise<void> =>
    edit
      .save((values, began) =>
        call(client.PUT(CLASS, { ...path, body: { ...values, version: began!.version } })),
      )
      .then(onChange);
  const zones = new Set([edit.values.timeZone, ...Intl.supportedValuesOf('timeZone')]);
  return (
    <EditDialog
      {...{ edit, onClose }}
      title={t('classes.tabs.settings')}
      action={t('admin.save')}
      onSubmit={save}
    >
      <Field
        label={t('classes.list.name')}
        {...bind(edit, 'name')}
        maxLength={MAX_CLASS_NAME_CHARACTERS}
        required
      />
      <Choice
        label={t('classes.settings.timeZone')}
        value={edit.values.timeZone}
        onChoose={(timeZone) => edit.change({ timeZone })}
      >
        {[...zones].sort().map((zone) => (
          <option key={zone}>{zone}</option>
        ))}
      </Choice>
    </EditDialog>
  );
}
