import type { JSX } from 'preact';
import { RowButton } from '../../admin/controls';
import { DeleteDialog } from '../../admin/delete-dialog';
import { useOpenDialog } from '../../admin/use-open-dialog';
import { client, type Schemas } from '../../client/api';
import { t } from '../../core/translate';
import { call } from '../api';
import { Button, Rows, Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { describeGoal, formatDueDay, titleOf } from '../wording';
import { ASSIGNMENT, AssignmentDialog, fetchAssignments } from './assignment-dialog';
import type { TabProps } from './tab';

type Managed = Schemas['ManagedAssignment'];
type Open =
  { readonly kind: 'add' } | { readonly kind: 'edit' | 'delete'; readonly assignment: Managed };

export function AssignmentsTab({ schoolClass }: TabProps): JSX.Element {
  const { id: classId, isArchived } = schoolClass;
  const assignments = useLoaded(() => fetchAssignments(classId));
  const [open, setOpen] = useOpenDialog<Open>('assignments');
  const dialog = { onDone: assignments.reload, onClose: (): void => setOpen(undefined) };
  const remove = ({ id: assignmentId, version }: Managed): Promise<void> =>
    call(
      client.DELETE(ASSIGNMENT, {
        params: { path: { classId, assignmentId }, query: { version } },
      }),
    );
  const headings = [
    t('classes.material.title'),
    t('classes.assign.goal'),
    t('classes.assign.due'),
    t('classes.assign.for'),
    '',
  ];
  return (
    <>
      <div class="tools">
        <p class="note">{t('classes.assign.note')}</p>
        {!isArchived && (
          <Button isPrimary onClick={() => setOpen({ kind: 'add' })}>
            {t('classes.assign.new')}
          </Button>
        )}
      </div>
      <Shown loaded={assignments}>
        {(all) =>
          all.length > 0 && (
            <Rows label={t('classes.tabs.assignments')} headings={headings}>
              {all.map((assignment) => (
                <tr key={assignment.id}>
                  <td class="name">
                    <bdi>{titleOf(assignment)}</bdi>
                  </td>
                  <td>{describeGoal(assignment)}</td>
                  <td class="dim">{formatDueDay(assignment.dueDay)}</td>
                  <td class="dim">
                    {assignment.pupilIds
                      ? t('classes.list.pupils', { pupils: assignment.pupilIds.length })
                      : t('classes.assign.everybody')}
                  </td>
                  <td class="actions">
                    {!isArchived && (
                      <RowButton
                        icon="pen"
                        text={t('admin.edit')}
                        subject={titleOf(assignment)}
                        onClick={() => setOpen({ kind: 'edit', assignment })}
                      />
                    )}
                    {!isArchived && (
                      <RowButton
                        icon="cross"
                        text={t('classes.delete')}
                        subject={titleOf(assignment)}
                        onClick={() => setOpen({ kind: 'delete', assignment })}
                      />
                    )}
                  </td>
                </tr>
              ))}
            </Rows>
          )
        }
      </Shown>
      {open && open.kind !== 'delete' && (
        <AssignmentDialog
          {...dialog}
          schoolClass={schoolClass}
          assignment={open.kind === 'edit' ? open.assignment : undefined}
        />
      )}
      {open?.kind === 'delete' && (
        <DeleteDialog
          {...dialog}
          name={titleOf(open.assignment)}
          text={t('classes.assign.deleteText')}
          remove={() => remove(open.assignment)}
        />
      )}
    </>
  );
}
