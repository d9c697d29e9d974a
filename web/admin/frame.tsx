import './admin.css';
import './locales';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ReadingScreen, ThemeButton } from '../app/reading-screen';
import { t } from '../app/translate';
import { Field, Form } from '../ui/form';
import { RetryNotice } from '../ui/retry-notice';
import { TabBar } from '../ui/tab-bar';
import { Task } from '../ui/task';
import { useFocus } from '../ui/use-focus';
import { isSignedIn, session } from './api';

/** Each is at admin/ and its name. */
const TABS = ['players', 'words', 'missed', 'lists', 'rankings', 'study', 'journal'] as const;

/** So that a panel which is left open does not show pupils' details after its session. */
const CHECK_EVERY_MS = 60_000;

interface Props {
  readonly tab: (typeof TABS)[number];
  /** Shown once the admin has signed in. */
  readonly children: ComponentChildren;
}

export function AdminFrame(props: Props): JSX.Element {
  const heading = useFocus<HTMLHeadingElement>();
  const check = useMemo(() => Task.started(() => session.check()), []);
  const state = check.state.value;
  return (
    <ReadingScreen>
      <main class="page admin">
        <h1 ref={heading} tabIndex={-1}>
          {t('admin.title')}
        </h1>
        {state.status === 'done' && (isSignedIn.value ? <Panel {...props} /> : <SignIn />)}
        {state.status === 'failed' && (
          <RetryNotice message={state.failure.describe()} onRetry={check.run} />
        )}
      </main>
    </ReadingScreen>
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

function Panel({ tab, children }: Props): JSX.Element {
  useEffect(() => {
    const timer = setInterval(() => void session.check().catch(() => undefined), CHECK_EVERY_MS);
    return (): void => clearInterval(timer);
  }, []);

  return (
    <>
      <div class="tabs">
        <TabBar
          label={t('admin.title')}
          tabs={TABS.map((name) => ({ to: `admin/${name}`, text: t(`admin.${name}.title`) }))}
          current={`admin/${tab}`}
        />
        <ThemeButton />
        <Form action={t('admin.signOut')} tone="plain" onSubmit={() => session.close()} />
      </div>
      <section class="panel tab" aria-label={t(`admin.${tab}.title`)}>
        {children}
      </section>
    </>
  );
}
