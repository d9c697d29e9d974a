import './locales';
import './next-steps.css';
import type { JSX } from 'preact';
import { dueWords } from '../../../engine/memory/remembered-word';
import { WORD_MEMORY } from '../../../engine/memory/word-memory';
import { fetchProfile } from '../../account/api';
import { GUEST, owner } from '../../client/account';
import { client, unwrap } from '../../client/api';
import { readDraft, writeDraft } from '../../client/drafts';
import { derive, today } from '../../client/progress';
import { syncState } from '../../client/sync-state';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { Icon, type IconName } from '../../ui/icon';
import { useTask } from '../../ui/task';
import { useStored } from '../../ui/use-stored';
import { TEACHING_GAME } from '../games';

const LAST_SCHOOL = 'choice.school';

interface Step {
  readonly to: string;
  readonly icon: IconName;
  readonly text: string;
  readonly isDue?: boolean;
}

interface School {
  readonly isTeacher: boolean;
  /** This counts the unfinished assignments and the open tests. */
  readonly tasks: number;
}

/** Shows a guest, a pupil or a teacher what to do next, with the most pressing first. */
export function NextSteps(): JSX.Element | null {
  const who = owner.value;
  const words = useStored(async () => (await derive(WORD_MEMORY))[0].words);
  // Work that has only just been synced changes what is due, so the school is asked again then.
  const isSynced = syncState.value.status === 'synced';
  const school = useTask(() => readSchool(who), [who, isSynced]).state.value;
  if (!words) return null;
  const due = dueWords(words.values(), today()).length;
  const steps: Step[] = [
    ...schoolSteps((school.status === 'done' ? school.value : undefined) ?? lastSchoolOf(who)),
    due > 0
      ? { to: 'words', icon: 'star', text: t('next.review', { due }), isDue: true }
      : {
          to: TEACHING_GAME.menuEntry.path,
          icon: TEACHING_GAME.menuEntry.icon,
          text: t(words.size > 0 ? 'next.learnMore' : 'next.learn'),
        },
  ];
  if (who === GUEST) steps.push({ to: 'classes', icon: 'school', text: t('next.school') });
  return (
    <nav class="next-steps" aria-label={t('next.title')}>
      {steps.map(({ to, icon, text, isDue }) => (
        <Link key={text} to={to} class={isDue ? 'quiet-button is-due' : 'quiet-button'}>
          <Icon name={icon} />
          {text}
        </Link>
      ))}
    </nav>
  );
}

function schoolSteps({ isTeacher, tasks }: School = { isTeacher: false, tasks: 0 }): Step[] {
  const steps: Step[] = [];
  if (tasks > 0)
    steps.push({ to: 'classes', icon: 'school', text: t('next.homework', { tasks }), isDue: true });
  if (isTeacher) steps.push({ to: 'classes', icon: 'school', text: t('next.teach'), isDue: true });
  return steps;
}

async function readSchool(accountId: string): Promise<School | undefined> {
  if (accountId === GUEST) return undefined;
  const [profile, classes] = await Promise.all([
    fetchProfile(),
    unwrap(
      client.GET('/module_c/api/accounts/{accountId}/classes', { params: { path: { accountId } } }),
    ),
  ]);
  const open = classes.flatMap(({ assignments, tests }) => [
    ...assignments.filter(({ result }) => result.percent < 100),
    ...tests.filter(({ state }) => state === 'ready' || state === 'running'),
  ]);
  const school = { isTeacher: Boolean(profile.role), tasks: open.length };
  if (owner.peek() === accountId) writeDraft(LAST_SCHOOL, school, accountId);
  return school;
}

/** The last answer is shown until there is a new one, and so also offline. */
function lastSchoolOf(accountId: string): School | undefined {
  return readDraft(LAST_SCHOOL, accountId) as School | undefined;
}
