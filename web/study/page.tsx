import './study.css';
import '../ui/form.css';
import './locales';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { flushQueue } from '../client/retry-queue';
import { address } from '../core/router';
import { ReadingScreen } from '../ui/reading-screen';
import { CourseList } from './course-list';
import { CoursePage } from './course-page';

export function Page(): JSX.Element {
  const [, course, ...rest] = address.value.path.split('/');
  useLayoutEffect(() => void flushQueue(), [address.value]);
  return (
    <ReadingScreen>
      <main class="page study">
        {course ? <CoursePage key={course} id={course} page={rest.join('/')} /> : <CourseList />}
      </main>
    </ReadingScreen>
  );
}
