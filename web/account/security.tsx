import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../app/translate';
import type { Account } from '../client/account';
import { FormDialog } from '../ui/dialog';
import { Form } from '../ui/form';
import { closeOtherSessions } from './api';
import { NewPasswordFields, PasswordField } from './password-fields';
import { changePassword, deleteAccount } from './session';

export function Security({ account }: { readonly account: Account }): JSX.Element {
  const [deleting, setDeleting] = useState(false);
  return (
    <section class="panel security" aria-labelledby="security-title">
      <h2 id="security-title">{t('account.security')}</h2>
      <Form
        action={t('account.changePassword')}
        tone="plain"
        onSubmit={(values) => changePassword(account, values).then(() => t('account.changed'))}
      >
        {/* So that a password manager knows whose it is. */}
        <input hidden readOnly autocomplete="username" value={account.name} />
        <PasswordField label={t('account.currentPassword')} />
        <NewPasswordFields label={t('account.newPassword')} />
      </Form>
      <Form
        action={t('account.signOutElsewhere')}
        tone="plain"
        onSubmit={() => closeOtherSessions(account.id).then(() => t('account.signedOutElsewhere'))}
        beside={
          <button type="button" class="button small" onClick={() => setDeleting(true)}>
            {t('account.delete')}
          </button>
        }
      />
      {deleting && (
        <FormDialog
          title={t('account.deleteTitle')}
          action={t('account.deleteForGood')}
          tone="danger"
          onSubmit={({ password }) => deleteAccount(account, password)}
          onClose={() => setDeleting(false)}
        >
          <p>{t('account.deleteText')}</p>
          <PasswordField label={t('account.password')} />
        </FormDialog>
      )}
    </section>
  );
}
