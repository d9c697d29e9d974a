import './admin.css';
import './locales';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { t } from '../core/translate';
import { ReadingScreen, ThemeButton } from '../ui/reading-screen';
import { RetryNotice } from '../ui/retry-notice';
import { TabBar } from '../ui/tab-bar';
import { Task } from '../ui/task';
import { useFocus } from '../ui/use-focus';
import { session } from './api';
import { followSignOuts, sessionState } from './session';
import { SignInAgain, SignInForm, SignOutButton } from './sign-in';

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
  useEffect(followSignOuts, []);
  const state = check.state.value;
  const isSignedOut = sessionState.value === 'signedOut';
  return (
    <ReadingScreen>
      <main class="page admin">
        <h1 ref={heading} tabIndex={-1}>
          {t('admin.title')}
        </h1>
        {state.status === 'done' && !isSignedOut && <Panel {...props} />}
        {state.status === 'done' && isSignedOut && (
          <div class="panel sign-in">
            <SignInForm />
          </div>
        )}
        {state.status === 'failed' && (
          <RetryNotice message={state.failure.describe()} onRetry={check.run} />
        )}
      </main>
    </ReadingScreen>
  );
}

function Panel({ tab, children }: Props): JSX.Element {
  useEffect(() => {
    const check = (): void => void session.check().catch(() => undefined);
    const timer = setInterval(check, CHECK_EVERY_MS);
    // The admin may have signed in again in another tab.
    window.addEventListener('focus', check);
    return (): void => {
      clearInterval(timer);
      window.removeEventListener('focus', check);
    };
  }, []);
  const hasEnded = sessionState.value === 'ended';

  return (
    <>
      <div class={hasEnded ? 'workspace concealed' : 'workspace'}>
        <div class="tabs">
          <TabBar
            label={t('admin.title')}
            tabs={TABS.map((name) => ({ to: `admin/${name}`, text: t(`admin.${name}.title`) }))}
            current={`admin/${tab}`}
          />
          <ThemeButton />
          <SignOutButton />
        </div>
        <section class="panel tab" aria-label={t(`admin.${tab}.title`)}>
          {children}
        </section>
      </div>
      <SignInAgain isOpen={hasEnded} />
    </>
  );
}
