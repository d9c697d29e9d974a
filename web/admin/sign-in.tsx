import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasAdminDrafts } from '../client/drafts';
import { t } from '../core/translate';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Field, Form } from '../ui/form';
import { session } from './api';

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

/** It lies over the panel and its dialogs, and hands the focus back to them when it closes. */
export function SignInAgain({ isOpen }: { readonly isOpen: boolean }): JSX.Element | null {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const [isLeaving, setLeaving] = useState(false);
  // It stays for one render after it has to go, because only closing it hands the focus back.
  const [isShown, setShown] = useState(false);
  const show = (): void => {
    if (!isOpen) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
    setShown(isOpen);
  };
  useLayoutEffect(show, [isOpen]);
  // A repeated Escape would also close the form beneath, which would drop its draft.
  useLayoutEffect(() => {
    if (!isOpen || isLeaving) return undefined;
    const ignoreEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') event.preventDefault();
    };
    window.addEventListener('keydown', ignoreEscape);
    return (): void => window.removeEventListener('keydown', ignoreEscape);
  }, [isOpen, isLeaving]);
  if (!isOpen && !isShown) return null;

  // A phone's Back can still close it, so it opens itself again.
  return (
    <dialog
      class="panel dialog asking"
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => event.preventDefault()}
      onClose={show}
    >
      {isOpen && (
        <>
          <h2 id={id}>{t('admin.ended.title')}</h2>
          <p>{t('admin.ended.text')}</p>
          <SignInForm
            beside={
              <button type="button" class="button small" onClick={() => setLeaving(true)}>
                {t('admin.signOut')}
              </button>
            }
          />
          {isLeaving && <SignOutQuestion onClose={() => setLeaving(false)} />}
        </>
      )}
    </dialog>
  );
}

/** It asks first if any form holds text that is not saved. */
export function SignOutButton(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const signOut = async (): Promise<void> => {
    if (hasAdminDrafts()) setAsking(true);
    else await session.close();
  };
  return (
    <>
      <Form action={t('admin.signOut')} tone="plain" onSubmit={signOut} />
      {isAsking && <SignOutQuestion onClose={() => setAsking(false)} />}
    </>
  );
}

function SignOutQuestion({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <ConfirmDialog
      title={t('admin.leaving.title')}
      action={t('admin.signOut')}
      onConfirm={() => session.close()}
      onClose={onClose}
    >
      <p>{t('admin.leaving.text')}</p>
    </ConfirmDialog>
  );
}
