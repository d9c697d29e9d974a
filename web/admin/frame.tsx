import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../core/translate';
import { registeredGames } from '../ui/game-manifest';
import { PageHeading } from '../ui/page-heading';
import { ReadingScreen, ThemeButton } from '../ui/reading-screen';
import { RetryNotice } from '../ui/retry-notice';
import { TabBar } from '../ui/tab-bar';
import { useTask } from '../ui/task';
import { session } from './api';
import { followSignOuts, sessionState } from './session';
import { SignInAgain, SignInForm, SignOutButton } from './sign-in';
import './admin.css';
import './locales';

interface Tab {
  readonly to: string;
  readonly text: string;
}

/**
 * The session is checked this often, so that an open panel hides the pupils' details soon after the
 * session ends.
 */
const CHECK_EVERY_MS = 60_000;

interface Props {
  /** This is the name of the open tab, which follows `admin/` in the address. */
  readonly tab: string;
  /** The content is shown once the admin has signed in. */
  readonly children: ComponentChildren;
}

export function AdminFrame(props: Props): JSX.Element {
  const check = useTask(() => session.check());
  useEffect(followSignOuts, []);
  const state = check.state.value;
  const isSignedOut = sessionState.value === 'signedOut';
  return (
    <ReadingScreen>
      <main class="page admin">
        <PageHeading>{t('admin.title')}</PageHeading>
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
  const tabs = listTabs();
  const current = `admin/${tab}`;

  return (
    <>
      <div class={hasEnded ? 'workspace concealed' : 'workspace'}>
        <div class="tabs">
          <TabBar label={t('admin.title')} tabs={tabs} current={current} />
          <ThemeButton />
          <SignOutButton />
        </div>
        <section class="panel tab" aria-label={tabs.find(({ to }) => to === current)!.text}>
          {children}
        </section>
      </div>
      <SignInAgain isOpen={hasEnded} />
    </>
  );
}

/** A game that has a route under admin/ gets a tab before the journal's. */
function listTabs(): Tab[] {
  const own = (
    ['players', 'teachers', 'words', 'missed', 'lists', 'rankings', 'journal'] as const
  ).map((name) => ({ to: `admin/${name}`, text: t(`admin.${name}.title`) }));
  const ofGames = registeredGames.flatMap(({ routes, menuEntry }) =>
    routes
      .filter(({ path }) => path.startsWith('admin/'))
      .map(({ path }) => ({ to: path, text: menuEntry.name() })),
  );
  return [...own.slice(0, -1), ...ofGames, ...own.slice(-1)];
}
