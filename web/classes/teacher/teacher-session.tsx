import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fetchProfile } from '../../account/api';
import { confirmSession } from '../../account/heartbeat';
import { PasswordField } from '../../account/password-fields';
import { signInAgain } from '../../account/session';
import { usePasswordQueue } from '../../account/use-password-queue';
import { session as panelSession } from '../../admin/api';
import { EndedSessionDialog } from '../../admin/ended-session-dialog';
import { followSignOuts, noteSessionEnded, sessionState } from '../../admin/session';
import { SignInAgain } from '../../admin/sign-in';
import { type Account, account } from '../../client/account';
import { dropCards, followMadeCards, hasUnprintedCards } from '../../client/made-cards';
import { hasSessionEnded } from '../../client/sync-state';
import { Link, navigate } from '../../core/router';
import { t } from '../../core/translate';
import { Field, Form } from '../../ui/form';
import { RetryNotice } from '../../ui/retry-notice';
import { useTask } from '../../ui/task';
import { usePlayerHold } from '../../ui/use-player-hold';
import { teacherSession, usesPanelSession } from '../api';
import { Button } from '../parts';
import { SignIn } from '../sign-in';
import { UnprintedCardsDialog } from './unprinted-cards-dialog';

interface Props {
  readonly children: ComponentChildren;
}

/**
 * If the session ends, the page is hidden under a sign-in form. Its open forms and its unprinted
 * cards come back for the same person, and for nobody else.
 */
export function TeacherSession({ children }: Props): JSX.Element {
  const player = account.value;
  useLayoutEffect(followMadeCards, []);
  return player ? <OfPlayer {...{ player, children }} /> : <OfPanel>{children}</OfPanel>;
}

/** The panel's admin may be at a browser in which a pupil is signed in. */
function OfPlayer({ player, children }: Props & { readonly player: Account }): JSX.Element | null {
  const profile = useTask(fetchProfile).state.value;
  if (profile.status !== 'done' && profile.status !== 'failed') return null;
  if (profile.status === 'done' && !profile.value.role) return <OfPanel>{children}</OfPanel>;
  // A player who has no password could not sign in over the page.
  return player.hasOnlyCard ? <>{children}</> : <OfAccount teacher={player}>{children}</OfAccount>;
}

function OfAccount({ teacher, children }: Props & { readonly teacher: Account }): JSX.Element {
  usePlayerHold();
  const queue = usePasswordQueue();
  const [isLeaving, setLeaving] = useState(false);
  const leave = (): void => {
    dropCards(({ maker }) => maker === 'player');
    navigate('account');
  };
  const hasEnded = teacherSession.value === 'ended';
  useLayoutEffect(() => {
    if (hasSessionEnded.value) teacherSession.value = 'ended';
  }, [hasSessionEnded.value]);
  // The computer may only have been asleep, or the teacher may have signed in in another tab.
  useLayoutEffect(() => {
    if (!hasEnded) return undefined;
    const check = (): void =>
      void confirmSession(teacher.id).then(
        (isLive) => isLive && resume(),
        () => undefined,
      );
    check();
    window.addEventListener('focus', check);
    return (): void => window.removeEventListener('focus', check);
  }, [hasEnded]);
  return (
    <>
      <Workspace>{children}</Workspace>
      <EndedSessionDialog isOpen={hasEnded} isCovered={isLeaving}>
        <Form
          action={t('account.signIn')}
          onSubmit={({ password = '' }) =>
            queue.retryWhileBusy(() => signInAgain(teacher, password)).then(resume)
          }
          beside={
            <Button onClick={() => (hasUnprintedCards('player') ? setLeaving(true) : leave())}>
              {t('classes.signIn.leave')}
            </Button>
          }
        >
          <Field
            label={t('classes.signIn.name')}
            name="name"
            autocomplete="username"
            value={teacher.name}
            readOnly
          />
          <PasswordField label={t('account.password')} autofocus />
          {queue.notice}
        </Form>
        {isLeaving && <UnprintedCardsDialog onLeave={leave} onClose={() => setLeaving(false)} />}
      </EndedSessionDialog>
    </>
  );
}

/** The admin whom `ADMIN_LOGIN` names has no account, and uses the panel's session. */
function OfPanel({ children }: Props): JSX.Element | null {
  const check = useTask(() => panelSession.check());
  const state = sessionState.value;
  useLayoutEffect(followSignOuts, []);
  useLayoutEffect(() => {
    usesPanelSession.value = true;
    return (): void => void (usesPanelSession.value = false);
  }, []);
  useLayoutEffect(() => {
    if (teacherSession.value === 'ended') noteSessionEnded();
  }, [teacherSession.value]);
  useLayoutEffect(() => {
    if (state === 'signedIn') resume();
  }, [state]);
  useLayoutEffect(() => {
    const checkAgain = (): void => void panelSession.check().catch(() => undefined);
    if (state === 'ended') window.addEventListener('focus', checkAgain);
    return (): void => window.removeEventListener('focus', checkAgain);
  }, [state]);
  const checked = check.state.value;
  if (checked.status === 'failed' && checked.failure.code === 'unreachable')
    return <RetryNotice message={checked.failure.describe()} onRetry={check.run} />;
  if (checked.status !== 'done' && checked.status !== 'failed') return null;
  // The server tells a player who is no teacher so.
  if (state === 'signedOut')
    return (
      <>
        {account.value ? children : <SignIn />}
        <footer>
          <Link to="admin" class="quiet-button">
            {t('admin.title')}
          </Link>
        </footer>
      </>
    );
  return (
    <>
      <Workspace>{children}</Workspace>
      <SignInAgain isOpen={state === 'ended'} />
    </>
  );
}

function Workspace({ children }: Props): JSX.Element {
  useLayoutEffect(() => {
    teacherSession.value = 'live';
    return (): void => void (teacherSession.value = 'none');
  }, []);
  return <div class={teacherSession.value === 'ended' ? 'kept concealed' : 'kept'}>{children}</div>;
}

function resume(): void {
  if (teacherSession.peek() === 'ended') teacherSession.value = 'live';
}
