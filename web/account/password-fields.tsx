import type { JSX } from 'preact';
import { MIN_PASSWORD_CHARACTERS } from '../../engine/player/password';
import { t } from '../core/translate';
import { Field } from '../ui/form';
import './locales';

interface Props {
  readonly label: string;
}

export function PasswordField(props: Props & { readonly autofocus?: boolean }): JSX.Element {
  return (
    <Field {...props} name="password" type="password" autocomplete="current-password" required />
  );
}

/** Asks for a new password twice, because there is no e-mail recovery after a typing mistake. */
export function NewPasswordFields({ label }: Props): JSX.Element {
  const both = { type: 'password', autocomplete: 'new-password', required: true } as const;
  const hint = t('account.atLeast', { least: MIN_PASSWORD_CHARACTERS });
  return (
    <div class="pair">
      <Field label={label} name="newPassword" placeholder={hint} {...both} />
      <Field label={t('account.again')} name="again" {...both} />
    </div>
  );
}

export function RememberField(): JSX.Element {
  return (
    <label class="quiet-button">
      <input type="checkbox" name="remember" />
      {t('account.remember')}
    </label>
  );
}
