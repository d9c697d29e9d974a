import { type Api, asAdmin } from './accounts';
import type { TestApp } from './app';
import { Player } from './browser';
import { NOON } from './progress';
import { questionsOf } from './study';

/** Gives each test a new course of 25 published questions, at noon. */
export function useCourse(app: TestApp) {
  let count = 0;
  const course = {
    id: '',
    admin: undefined as Api,
    open: (address = `study/${course.id}`, options = {}, url = app.url) =>
      Player.open(url + address, {
        serverClock: app.clock,
        settings: { quality: 'lightest' },
        device: { timezoneId: 'UTC' },
        ...options,
      }),
    publish: (...questions: object[]) =>
      course.admin
        .post(`/admin/courses/${course.id}/questions/import?replace=true`)
        .send(questions.map((question) => ({ ...question, status: 'published' })))
        .expect(200),
  };
  beforeEach(async () => {
    app.clock.set(NOON);
    course.admin = await asAdmin(app);
    course.id = `course-${++count}`;
    await course.admin
      .post('/admin/courses')
      .send({ courseId: course.id, names: [{ title: course.id }] })
      .expect(201);
    await course.publish(...questionsOf(25));
  });
  return course;
}
