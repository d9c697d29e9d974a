import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { openSession } from '../account/api';
import { CardForm } from '../account/card-form';
import { NewPasswordFields, PasswordField, RememberField } from '../account/password-fields';
import { chosenName, chosenPassword, enterClasses, signInOrRegister } from '../account/session';
import { usePasswordQueue } from '../account/use-password-queue';
import { client, LONG_TIMEOUT } from '../client/api';
import { Link } from '../core/router';
import { t } from '../core/translate';
import { Field, Form, type Values } from '../ui/form';
import { PageHeading } from '../ui/page-heading';

export function SignIn(): JSX.Element {
  return (
    <>
      <PageHeading>{t('classes.title')}</PageHeading>
      <div class="columns">
        <CardForm takesFocus />
        <PasswordForm />
      </div>
    </>
  );
}

function PasswordForm(): JSX.Element {
  const queue = usePasswordQueue();
  return (
    <section class="panel" aria-labelledby="password-title">
      <h2 id="password-title">{t('classes.signIn.title')}</h2>
      <Form
        action={t('account.signIn')}
        tone="plain"
        onSubmit={(values) => queue.retryWhileBusy(() => signInOrRegister('signIn', values))}
      >
        <Field label={t('classes.signIn.name')} name="name" autocomplete="username" required />
        <PasswordField label={t('account.password')} />
        <RememberField />
        {queue.notice}
      </Form>
      <p class="note">{t('classes.signIn.note')}</p>
    </section>
  );
}

/** A card's QR code was opened while somebody is signed in. Their work must not be dropped for it. */
export function CardOfAnother({ name }: { readonly name: string }): JSX.Element {
  useLayoutEffect(() => history.replaceState(history.state, '', location.pathname));
  return (
    <>
      <PageHeading>{t('classes.title')}</PageHeading>
      <p class="notice caution">{t('classes.signIn.another', { name })}</p>
      <div class="buttons">
        <Link to="classes" class="button small primary">
          {t('classes.signIn.goOn')}
        </Link>
        <Link to="account" class="button small">
          {t('account.title')}
        </Link>
      </div>
    </>
  );
}

/** The link that the server prints leads here, with its token after the #. */
export function SetUp(): JSX.Element {
  const create = async (values: Values): Promise<void> => {
    const body = {
      token: location.hash.slice(1),
      name: chosenName(values),
      password: chosenPassword(values),
      remember: false,
    };
    await enterClasses(
      await openSession(() => client.POST('/module_c/api/first-admin', { body, ...LONG_TIMEOUT })),
    );
  };
  return (
    <>
      <PageHeading>{t('classes.setUp.title')}</PageHeading>
      <section class="panel narrow" aria-label={t('classes.setUp.title')}>
        <p>{t('classes.setUp.text')}</p>
        <Form action={t('classes.setUp.action')} onSubmit={create}>
          <Field label={t('classes.signIn.name')} name="name" autocomplete="username" required />
          <NewPasswordFields label={t('account.password')} />
        </Form>
      </section>
    </>
  );
}
