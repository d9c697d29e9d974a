import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { account } from '../../client/account';
import { client } from '../../client/api';
import { address, Link } from '../../core/router';
import { t } from '../../core/translate';
import { Icon } from '../../ui/icon';
import { TabBar } from '../../ui/tab-bar';
import { at, call, CLASS } from '../api';
import { Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { AssignmentsTab } from './assignments-tab';
import { CardsPage } from './cards-page';
import { ClassList } from './class-list';
import { ListsTab } from './lists-tab';
import { PupilPage } from './pupil-page';
import { PupilsTab } from './pupils-tab';
import { ReportTab } from './report-tab';
import { SettingsTab } from './settings-tab';
import { TeacherSession } from './teacher-session';
import { TestWatch } from './test-watch';
import { TestsTab } from './tests-tab';
import { WordsTab } from './words-tab';
import '../../admin/locales';

const TABS = {
  report: ReportTab,
  words: WordsTab,
  assignments: AssignmentsTab,
  tests: TestsTab,
  pupils: PupilsTab,
  lists: ListsTab,
  settings: SettingsTab,
};
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function Pages({ isAdmin = false }: { readonly isAdmin?: boolean }): JSX.Element {
  const classId = Number(address.value.path.split('/')[1]);
  return (
    <TeacherSession>
      {Number.isNaN(classId) ? (
        <ClassList isAdmin={isAdmin} />
      ) : (
        <ClassPage key={classId} classId={classId} />
      )}
    </TeacherSession>
  );
}

function ClassPage({ classId }: { readonly classId: number }): JSX.Element {
  const [, , part, itemId] = address.value.path.split('/');
  const loaded = useLoaded(() => call(client.GET(CLASS, at({ classId }))));
  useLayoutEffect(loaded.reload, [part]);
  const schoolClass = loaded.value;
  const tab = TAB_NAMES.find((name) => name === part) ?? (part === 'cards' ? 'pupils' : 'report');
  const Tab =
    part === 'cards'
      ? CardsPage
      : itemId && tab === 'pupils'
        ? PupilPage
        : itemId && tab === 'tests'
          ? TestWatch
          : TABS[tab];
  // The cards' own button warns that they are unprinted, and erases them.
  const hasOwnExit = part === 'cards' && schoolClass !== undefined;
  const applicants = schoolClass?.members.filter(({ role }) => role === 'applicant').length ?? 0;
  const tabs = TAB_NAMES.map((name) => ({
    to: `classes/${classId}/${name}`,
    text:
      t(`classes.tabs.${name}`) + (name === 'pupils' && applicants > 0 ? ` (${applicants})` : ''),
  }));
  return (
    <>
      <div class={part === 'cards' ? 'class-title unprinted' : 'class-title'}>
        {!hasOwnExit && (
          <Link
            to={account.value ? 'classes' : 'classes/all'}
            class="quiet-button"
            label={t('classes.list.all')}
          >
            <Icon name="left" />
          </Link>
        )}
        <h1>
          <bdi>{schoolClass?.name ?? t('classes.title')}</bdi>
        </h1>
        {schoolClass?.isArchived && <span class="badge">{t('classes.list.archived')}</span>}
        {schoolClass && !hasOwnExit && (
          <TabBar label={schoolClass.name} tabs={tabs} current={`classes/${classId}/${tab}`} />
        )}
      </div>
      <Shown loaded={loaded}>
        {(value) => (
          <section class="panel tab" aria-label={t(`classes.tabs.${tab}`)}>
            <Tab
              key={`${part!} ${itemId!}`}
              schoolClass={value}
              itemId={itemId ?? ''}
              onChange={loaded.reload}
            />
          </section>
        )}
      </Shown>
    </>
  );
}
