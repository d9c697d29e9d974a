import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { address } from '../core/router';
import { t } from '../core/translate';
import { Field, Form } from '../ui/form';
import { Icon } from '../ui/icon';
import { Segments } from '../ui/segments';
import type { SignInAction } from './api';
import { CardForm } from './card-form';
import { NewPasswordFields, PasswordField, RememberField } from './password-fields';
import { signInOrRegister } from './session';
import { usePasswordQueue } from './use-password-queue';

const ACTIONS: readonly SignInAction[] = ['signIn', 'register'];
const BENEFITS = ['devices', 'name', 'optional'] as const;

/** Shows a guest the form for signing in or registering, and the benefits of an account. */
export function SignInForm(): JSX.Element {
  const [action, setAction] = useState<SignInAction>('signIn');
  const queue = usePasswordQueue();

  return (
    <div class="panels">
      <section class="panel" aria-label={t(`account.${action}`)}>
        <Segments
          legend={t('account.way')}
          choices={ACTIONS}
          chosen={action}
          textOf={(choice) => t(`account.ways.${choice}`)}
          onChoose={setAction}
        />
        <Form
          action={t(`account.${action}`)}
          onSubmit={(values) => queue.retryWhileBusy(() => signInOrRegister(action, values))}
        >
          <Field
            label={t('start.name')}
            name="name"
            autocomplete="username"
            defaultValue={address.value.query.get('name') ?? ''}
            required
          />
          {action === 'signIn' ? (
            <PasswordField label={t('account.password')} />
          ) : (
            <NewPasswordFields label={t('account.password')} />
          )}
          <RememberField />
          {queue.notice}
        </Form>
      </section>
      <div>
        <CardForm />
        <section class="panel" aria-labelledby="gains-title">
          <h2 id="gains-title">{t('account.gains.title')}</h2>
          <ul class="gains">
            {BENEFITS.map((benefit) => (
              <li key={benefit}>
                <Icon name="tick" />
                {t(`account.gains.${benefit}`)}
              </li>
            ))}
          </ul>
          <p class="note">{t('account.forgotten')}</p>
        </section>
      </div>
    </div>
  );
}
