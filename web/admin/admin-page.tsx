import './admin.css';
import './locales';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { address, Link } from '../app/router';
import { Screen } from '../app/screen';
import { t } from '../app/translate';
import { Field, Form } from '../ui/form';
import { RetryNotice } from '../ui/retry-notice';
import { Task } from '../ui/task';
import { useFocus } from '../ui/use-focus';
import { isSignedIn, session } from './api';
import { ClassLists } from './class-lists';
import { Journal } from './journal';
import { MissedWords } from './missed-words';
import { Players } from './players';
import { Rankings } from './rankings';
import { Words } from './words';

const TABS = {
  players: Players,
  words: Words,
  missed: MissedWords,
  lists: ClassLists,
  rankings: Rankings,
  journal: Journal,
} satisfies Record<string, ComponentType>;
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

/** So that a panel which is left open does not show pupils' details after its session. */
const CHECK_EVERY_MS = 60_000;

export function Page(): JSX.Element {
  const heading = useFocus<HTMLHeadingElement>();
  const check = useMemo(() => Task.started(() => session.check()), []);
  const state = check.state.value;
  return (
    <Screen mood="dim">
      <main class="page admin">
        <h1 ref={heading} tabIndex={-1}>
          {t('admin.title')}
        </h1>
        {state.status === 'done' && (isSignedIn.value ? <Panel /> : <SignIn />)}
        {state.status === 'failed' && (
          <RetryNotice message={state.failure.describe()} onRetry={check.run} />
        )}
      </main>
    </Screen>
  );
}

function SignIn(): JSX.Element {
  return (
    <div class="panel sign-in">
      <Form
        action={t('account.signIn')}
        onSubmit={({ login = '', password = '' }) => session.open({ login, password })}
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
    </div>
  );
}

function Panel(): JSX.Element {
  const chosen = TAB_NAMES.find((name) => address.value.path === `admin/${name}`) ?? 'players';
  const Tab = TABS[chosen];
  useEffect(() => {
    const timer = setInterval(() => void session.check().catch(() => undefined), CHECK_EVERY_MS);
    return (): void => clearInterval(timer);
  }, []);

  return (
    <>
      <div class="tabs">
        <nav aria-label={t('admin.title')}>
          {TAB_NAMES.map((name) => (
            <Link
              key={name}
              to={`admin/${name}`}
              aria-current={name === chosen ? 'page' : undefined}
            >
              {t(`admin.${name}.title`)}
            </Link>
          ))}
        </nav>
        <Form action={t('admin.signOut')} tone="plain" onSubmit={() => session.close()} />
      </div>
      <section class="panel tab" aria-label={t(`admin.${chosen}.title`)}>
        <Tab />
      </section>
    </>
  );
}
