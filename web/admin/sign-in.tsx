import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasAdminDrafts } from '../client/drafts';
import { hasCardsInAnyTab } from '../client/made-cards';
import { t } from '../core/translate';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Field, Form } from '../ui/form';
import { session } from './api';
import { EndedSessionDialog } from './ended-session-dialog';

export function SignInForm({ beside }: { readonly beside?: ComponentChildren }): JSX.Element {
  return (
    <Form
      action={t('account.signIn')}
      onSubmit={({ login = '', password = '' }) => session.open(login, password)}
      beside={beside}
    >
      <Field label={t('admin.login')} name="login" autocomplete="username" required />
      <Field
        label={t('admin.password')}
        name="password"
        type="password"
        autocomplete="current-password"
        required
      />
      <p class="note">{t('admin.lasts')}</p>
    </Form>
  );
}

export function SignInAgain({ isOpen }: { readonly isOpen: boolean }): JSX.Element {
  const [isLeaving, setLeaving] = useState(false);
  return (
    <EndedSessionDialog isOpen={isOpen} isCovered={isLeaving}>
      <SignInForm
        beside={
          <button type="button" class="button small" onClick={() => setLeaving(true)}>
            {t('admin.signOut')}
          </button>
        }
      />
      {isLeaving && <SignOutDialog onClose={() => setLeaving(false)} />}
    </EndedSessionDialog>
  );
}

/** Signs the admin out. It asks for confirmation first if unsaved text or unprinted cards would be lost. */
export function SignOutButton(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const signOut = async (): Promise<void> => {
    if (hasAdminDrafts() || hasCardsInAnyTab('panel')) setAsking(true);
    else await session.close();
  };
  return (
    <>
      <Form action={t('admin.signOut')} tone="plain" onSubmit={signOut} />
      {isAsking && <SignOutDialog onClose={() => setAsking(false)} />}
    </>
  );
}

function SignOutDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const hasCards = hasCardsInAnyTab('panel');
  return (
    <ConfirmDialog
      title={t('admin.leaving.title')}
      action={t('admin.signOut')}
      onConfirm={() => session.close()}
      onClose={onClose}
    >
      {(hasAdminDrafts() || !hasCards) && <p>{t('admin.leaving.text')}</p>}
      {hasCards && <p>{t('admin.leaving.cards')}</p>}
    </ConfirmDialog>
  );
}
