import './study.css';
import '../ui/form.css';
import './locales';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ReadingScreen } from '../app/reading-screen';
import { address } from '../app/router';
import { owner } from '../client/account';
import { CourseList } from './course-list';
import { CoursePage } from './course-page';
import { sendFeedback } from './data/feedback';

export function Page(): JSX.Element {
  const [, course, ...rest] = address.value.path.split('/');
  useLayoutEffect(() => void sendFeedback(), [address.value]);
  return (
    <ReadingScreen>
      {/* Nothing of one player's stays on the screen for the next. */}
      <main class="page study" key={owner.value}>
        {course ? <CoursePage key={course} id={course} page={rest.join('/')} /> : <CourseList />}
      </main>
    </ReadingScreen>
  );
}
