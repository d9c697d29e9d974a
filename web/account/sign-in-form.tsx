import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { address } from '../core/router';
import { t } from '../core/translate';
import { Field, Form } from '../ui/form';
import { Icon } from '../ui/icon';
import { Segments } from '../ui/segments';
import type { Way } from './api';
import { NewPasswordFields, PasswordField } from './password-fields';
import { enter } from './session';
import { usePasswordQueue } from './use-password-queue';

const WAYS: readonly Way[] = ['signIn', 'register'];
const GAINS = ['devices', 'name', 'optional'] as const;

/** What a guest sees. */
export function SignInForm(): JSX.Element {
  const [way, setWay] = useState<Way>('signIn');
  const queue = usePasswordQueue();

  return (
    <div class="panels">
      <section class="panel" aria-label={t(`account.${way}`)}>
        <Segments
          legend={t('account.way')}
          choices={WAYS}
          chosen={way}
          textOf={(choice) => t(`account.ways.${choice}`)}
          onChoose={setWay}
        />
        <Form
          action={t(`account.${way}`)}
          onSubmit={(values) => queue.inTurn(() => enter(way, values))}
        >
          <Field
            label={t('start.name')}
            name="name"
            autocomplete="username"
            defaultValue={address.value.query.get('name') ?? ''}
            required
          />
          {way === 'signIn' ? (
            <PasswordField label={t('account.password')} />
          ) : (
            <NewPasswordFields label={t('account.password')} />
          )}
          <label class="quiet-button">
            <input type="checkbox" name="remember" />
            {t('account.remember')}
          </label>
          {queue.notice}
        </Form>
      </section>
      <section class="panel" aria-labelledby="gains-title">
        <h2 id="gains-title">{t('account.gains.title')}</h2>
        <ul class="gains">
          {GAINS.map((gain) => (
            <li key={gain}>
              <Icon name="tick" />
              {t(`account.gains.${gain}`)}
            </li>
          ))}
        </ul>
        <p class="note">{t('account.forgotten')}</p>
      </section>
    </div>
  );
}
