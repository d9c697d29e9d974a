import './study-admin.css';
import '../locales';
import './locales';
import type { ComponentType, JSX } from 'preact';
import { AdminFrame } from '../../admin/frame';
import { usePages } from '../../admin/use-pages';
import { address, Link } from '../../core/router';
import { t } from '../../core/translate';
import { Icon } from '../../ui/icon';
import { TabBar } from '../../ui/tab-bar';
import { nameOf } from '../texts';
import { courses } from './api';
import { CourseSettings } from './course-settings';
import { CourseTable } from './course-table';
import { Entries } from './entries';
import { ErrorRates, Reports } from './feedback';
import type { TabProps } from './fields';
import { Pictures } from './pictures';
import { Questions } from './questions';

const TABS = {
  questions: Questions,
  rates: ErrorRates,
  reports: Reports,
  handbook: Entries,
  pictures: Pictures,
  settings: CourseSettings,
} satisfies Record<string, ComponentType<TabProps>>;
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function Page(): JSX.Element {
  return (
    <AdminFrame tab="study">
      <Courses />
    </AdminFrame>
  );
}

function Courses(): JSX.Element {
  const [, , id, tab] = address.value.path.split('/');
  const pages = usePages(async () => ({ items: await courses.list(), next: null }), id);
  const course = pages.items?.find((one) => one.id === id);
  if (!course) return <CourseTable pages={pages} />;
  const chosen = TAB_NAMES.find((name) => name === tab) ?? 'questions';
  const Tab = TABS[chosen];
  const start = `admin/study/${course.id}`;
  const textOf = (name: keyof typeof TABS): string =>
    t(`editor.${name}.title`) +
    (name === 'reports' && course.counts.reports > 0 ? ` (${course.counts.reports})` : '');

  return (
    <>
      <div class="edited-course">
        <Link to="admin/study" class="quiet-button" label={t('study.toCourses')}>
          <Icon name="left" />
        </Link>
        <h2>{nameOf(course.names)}</h2>
        <TabBar
          label={nameOf(course.names)}
          tabs={TAB_NAMES.map((name) => ({ to: `${start}/${name}`, text: textOf(name) }))}
          current={`${start}/${chosen}`}
        />
      </div>
      <Tab key={`${id!} ${chosen}`} course={course} onChange={pages.reload} />
    </>
  );
}
