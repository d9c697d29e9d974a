import type { JSX } from 'preact';
import { RowButton } from '../../admin/controls';
import { DeleteDialog } from '../../admin/delete-dialog';
import { useOpenDialog } from '../../admin/use-open-dialog';
import { client, LONG_TIMEOUT } from '../../client/api';
import { readDraft } from '../../client/drafts';
import { cardsOf, dropCards } from '../../client/made-cards';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { at, call, CLASS, type Member, PUPIL } from '../api';
import { Button, Rows, useAction } from '../parts';
import { showCards } from './cards-page';
import { MoveDialog, RenameDialog } from './pupil-dialogs';
import { PupilLink } from './report-tools';
import { RosterForm } from './roster-form';
import { draftKeyIn, pupilsOf, type TabProps } from './tab';

type Open =
  | { readonly kind: 'reissueAll' }
  | { readonly kind: 'rename' | 'move' | 'delete'; readonly member: Member };

export function PupilsTab({ schoolClass, onChange }: TabProps): JSX.Element {
  const { id: classId, isArchived } = schoolClass;
  const [open, setOpen] = useOpenDialog<Open>('pupils');
  const { run, notice } = useAction();
  const pupils = pupilsOf(schoolClass);
  const applicants = schoolClass.members.filter(({ role }) => role === 'applicant');
  const formers = schoolClass.members.filter(({ role }) => role === 'former');
  const withCards = pupils.filter(({ hasCard }) => hasCard);
  const reissue = async (members: readonly Member[]): Promise<void> => {
    const body = { pupilIds: members.map(({ id }) => id) };
    const cards = await call(
      client.POST(`${CLASS}/cards`, { ...at({ classId }), body, ...LONG_TIMEOUT }),
    );
    // Back must not open the dialog again, because confirming it would end these cards.
    setOpen(undefined);
    showCards(classId, cards);
  };
  const approve = ({ id: pupilId }: Member): Promise<void> =>
    call(client.POST(`${PUPIL}/approval`, at({ classId, pupilId }))).then(onChange);
  const onClose = (): void => setOpen(undefined);
  const actionsOf = (member: Member): JSX.Element => {
    const { role, name: subject } = member;
    return (
      <>
        {role === 'applicant' && !isArchived && (
          <RowButton
            icon="tick"
            text={t('classes.pupils.approve')}
            subject={subject}
            onClick={() => run(() => approve(member))}
          />
        )}
        {member.hasCard && !isArchived && (
          <RowButton
            icon="arrows"
            text={t('classes.pupils.reissue')}
            subject={subject}
            onClick={() => run(() => reissue([member]))}
          />
        )}
        {role !== 'former' && (
          <RowButton
            icon="pen"
            text={t('classes.pupils.rename')}
            subject={subject}
            onClick={() => setOpen({ kind: 'rename', member })}
          />
        )}
        {role === 'pupil' && (
          <RowButton
            icon="right"
            text={t('classes.pupils.move')}
            subject={subject}
            onClick={() => setOpen({ kind: 'move', member })}
          />
        )}
        <RowButton
          icon="cross"
          text={t(role === 'applicant' ? 'classes.pupils.refuse' : 'classes.delete')}
          subject={subject}
          onClick={() => setOpen({ kind: 'delete', member })}
        />
      </>
    );
  };
  const members = [...applicants, ...pupils, ...formers];
  return (
    <>
      {cardsOf(classId).length > 0 && (
        <div class="notice caution">
          <p>{t('classes.cards.waiting')}</p>
          <Link to={`classes/${classId}/cards`} class="button small">
            {t('classes.cards.show')}
          </Link>
        </div>
      )}
      {!isArchived && (
        <details
          open={
            pupils.length === 0 ||
            readDraft(draftKeyIn(schoolClass, 'roster')) !== undefined ||
            undefined
          }
        >
          <summary>{t('classes.roster.title')}</summary>
          <RosterForm {...{ schoolClass, onChange }} />
        </details>
      )}
      <div class="tools">
        <p class="note">
          {t('classes.pupils.codeNote')} <code>{schoolClass.code}</code>
        </p>
        {withCards.length > 0 && !isArchived && (
          <Button onClick={() => setOpen({ kind: 'reissueAll' })}>
            {t('classes.pupils.reissueAll')}
          </Button>
        )}
      </div>
      {notice}
      {members.length > 0 && (
        <Rows
          label={t('classes.tabs.pupils')}
          headings={[t('classes.pupils.name'), t('classes.pupils.nickname'), '']}
        >
          {members.map((member) => (
            <tr key={member.id}>
              <td class="name">
                {member.role === 'applicant' ? (
                  <bdi>{member.name}</bdi>
                ) : (
                  <PupilLink {...{ classId }} pupil={member} />
                )}
                {member.role !== 'pupil' && (
                  <span class="badge">
                    {t(
                      member.role === 'former'
                        ? 'classes.pupils.former'
                        : 'classes.pupils.applicant',
                    )}
                  </span>
                )}
              </td>
              <td class="dim">
                <bdi>{member.nickname}</bdi>
              </td>
              <td class="actions">{actionsOf(member)}</td>
            </tr>
          ))}
        </Rows>
      )}
      {open?.kind === 'reissueAll' && (
        <ConfirmDialog
          title={t('classes.pupils.reissueAll')}
          action={t('classes.pupils.reissueAll')}
          onConfirm={() => reissue(withCards)}
          onClose={onClose}
        >
          <p>{t('classes.pupils.reissueText')}</p>
        </ConfirmDialog>
      )}
      {open?.kind === 'rename' && (
        <RenameDialog {...{ schoolClass, onChange, onClose }} member={open.member} />
      )}
      {open?.kind === 'move' && (
        <MoveDialog {...{ schoolClass, onChange, onClose }} member={open.member} />
      )}
      {open?.kind === 'delete' && (
        <DeleteDialog
          name={open.member.name}
          text={t(
            open.member.hasCard ? 'classes.pupils.deleteAccount' : 'classes.pupils.deleteMarks',
          )}
          remove={() =>
            call(
              client.DELETE(PUPIL, {
                ...at({ classId, pupilId: open.member.id }),
                ...LONG_TIMEOUT,
              }),
            ).then(() => dropCards(({ id }) => id === open.member.id))
          }
          onDone={onChange}
          onClose={onClose}
        />
      )}
    </>
  );
}
