import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NewPasswordFields } from '../account/password-fields';
import { chosenName, chosenPassword } from '../account/session';
import { account } from '../client/account';
import type { Schemas } from '../client/api';
import { Link } from '../core/router';
import { t } from '../core/translate';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { FormDialog } from '../ui/dialog';
import { Field, type Values } from '../ui/form';
import { Segments } from '../ui/segments';
import { staff } from './api';
import { RowButton } from './controls';
import { actionsColumn, type Column, PagedTable } from './paged-table';
import { useOpenDialog } from './use-open-dialog';
import { usePages } from './use-pages';

type Staff = Schemas['StaffResponse'];
type Open =
  { readonly kind: 'add' } | { readonly kind: 'remove' | 'change'; readonly person: Staff };

const ROLES = ['teacher', 'admin'] as const;

export function Teachers(): JSX.Element {
  const pages = usePages(async () => ({ items: await staff.list(), next: null }));
  const [open, setOpen] = useOpenDialog<Open>('teachers');
  const onClose = (): void => setOpen(undefined);
  const otherRoleOf = ({ role }: Staff): Staff['role'] => (role === 'admin' ? 'teacher' : 'admin');
  const columns: Column<Staff>[] = [
    {
      heading: t('admin.teachers.name'),
      kind: 'name',
      cell: ({ name }): JSX.Element => <bdi>{name}</bdi>,
    },
    {
      heading: t('admin.teachers.role'),
      cell: ({ role }): string => t(`admin.teachers.roles.${role}`),
    },
    actionsColumn(
      (person) =>
        person.id !== account.value?.id && (
          <>
            <RowButton
              icon="arrows"
              text={t(`admin.teachers.make.${otherRoleOf(person)}`)}
              subject={person.name}
              onClick={() => setOpen({ kind: 'change', person })}
            />
            <RowButton
              icon="cross"
              text={t('admin.teachers.remove')}
              subject={person.name}
              onClick={() => setOpen({ kind: 'remove', person })}
            />
          </>
        ),
    ),
  ];
  return (
    <>
      <div class="tools">
        <p class="note">{t('admin.teachers.note')}</p>
        <Link to="classes/all" class="button small">
          {t('admin.teachers.classes')}
        </Link>
        <button type="button" class="button small" onClick={() => setOpen({ kind: 'add' })}>
          {t('admin.teachers.add')}
        </button>
      </div>
      <PagedTable
        label={t('admin.teachers.title')}
        {...{ pages, columns }}
        keyOf={({ id }) => id}
        ifEmpty={t('admin.teachers.none')}
      />
      {open?.kind === 'add' && <AddDialog onDone={pages.reload} onClose={onClose} />}
      {open?.kind === 'change' && (
        <ConfirmDialog
          title={<bdi>{open.person.name}</bdi>}
          tone="primary"
          action={t(`admin.teachers.make.${otherRoleOf(open.person)}`)}
          onConfirm={() =>
            staff.setRole(open.person.id, otherRoleOf(open.person)).then(pages.reload)
          }
          onClose={onClose}
        >
          <p>{t('admin.teachers.note')}</p>
        </ConfirmDialog>
      )}
      {open?.kind === 'remove' && (
        <ConfirmDialog
          title={<bdi>{open.person.name}</bdi>}
          action={t('admin.teachers.remove')}
          onConfirm={() => staff.removeRole(open.person.id).then(pages.reload)}
          onClose={onClose}
        >
          <p>{t('admin.teachers.removeText')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function AddDialog({ onDone, onClose }: Record<'onDone' | 'onClose', () => void>): JSX.Element {
  const [role, setRole] = useState<Staff['role']>('teacher');
  const add = async (values: Values): Promise<void> => {
    await staff.add({ name: chosenName(values), password: chosenPassword(values), role });
    onDone();
  };
  return (
    <FormDialog
      title={t('admin.teachers.add')}
      action={t('admin.save')}
      draft="admin.newTeacher"
      onSubmit={add}
      onClose={onClose}
    >
      <Field label={t('admin.teachers.name')} name="name" required />
      <NewPasswordFields label={t('admin.password')} />
      <Segments
        legend={t('admin.teachers.role')}
        choices={ROLES}
        chosen={role}
        textOf={(one) => t(`admin.teachers.roles.${one}`)}
        onChoose={setRole}
      />
      <p class="note">{t('admin.teachers.addNote')}</p>
    </FormDialog>
  );
}
