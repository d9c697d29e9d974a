import type { JSX } from 'preact';
import { HOUR_MS } from '../../engine/core/time';
import { CARD_PATH } from '../account/card-form';
import { account } from '../client/account';
import { client } from '../client/api';
import { fetchCode } from '../client/failure';
import { hasSessionEnded } from '../client/sync-state';
import { address } from '../core/router';
import { t } from '../core/translate';
import { ignoreRepeatedClick } from '../ui/keys';
import { PageHeading } from '../ui/page-heading';
import { ReadingScreen } from '../ui/reading-screen';
import { useTask } from '../ui/task';
import { Waiting } from '../words/parts';
import { call, teacherSession } from './api';
import { Shown } from './parts';
import { Homework } from './pupil/homework';
import { TestPage } from './pupil/test-page';
import { CardOfAnother, SetUp, SignIn } from './sign-in';
import { useLoaded } from './use-loaded';
import '../admin/admin.css';
import './classes.css';
import './print.css';
import './locales';

export function Page(): JSX.Element {
  return (
    <ReadingScreen>
      <main
        onClickCapture={ignoreRepeatedClick}
        class={`page admin classes ${/\/(report|words)$/.test(address.value.path) ? 'has-grid' : ''}`}
      >
        <Content />
      </main>
    </ReadingScreen>
  );
}

function Content(): JSX.Element {
  const [, first = '', part, testId] = address.value.path.split('/');
  const player = account.value;
  if (first === 'set-up') return <SetUp />;
  if (part === 'write' && player)
    return <TestPage key={`${first} ${testId!}`} classId={Number(first)} testId={Number(testId)} />;
  // The admin whom `ADMIN_LOGIN` names has no account, and comes here from the panel.
  const isTeachersPage = part !== 'write' && /^(\d+|all)$/.test(first);
  if (isTeachersPage) return <TeacherPages />;
  // A page in another tab may be keeping an ended session's player on the screen.
  if (!player || (hasSessionEnded.value && teacherSession.value === 'none')) return <SignIn />;
  if (address.value.path === CARD_PATH) return <CardOfAnother name={player.name} />;
  return <Home />;
}

/** The server is asked for the role, because an admin may have changed it since the sign-in. */
function Home(): JSX.Element {
  const profile = useLoaded(() => call(client.GET('/module_c/api/session')), [], HOUR_MS);
  if (profile.value?.role)
    return (
      <>
        <TeacherPages isAdmin={profile.value.role === 'admin'} />
        <Homework isForTeacher />
      </>
    );
  return (
    <>
      <PageHeading>{t('classes.title')}</PageHeading>
      <Shown loaded={profile}>{() => <Homework />}</Shown>
    </>
  );
}

/** A pupil's computer never loads the teacher's pages. */
function TeacherPages(props: { readonly isAdmin?: boolean }): JSX.Element {
  const task = useTask(() => fetchCode(import('./teacher/pages')));
  const state = task.state.value;
  return state.status === 'done' ? <state.value.Pages {...props} /> : <Waiting task={task} />;
}
