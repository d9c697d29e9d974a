import { allPages, type Api, asAdmin } from './accounts';
import type { useApp } from './app';
import { questionOf } from './study';

/** Gives each test of a file an empty course of its own, and the admin who edits it. */
export function useNewCourse(app: ReturnType<typeof useApp>) {
  let count = 0;
  const course = {
    id: '',
    path: '',
    admin: undefined as Api,
    async add(code: string, fields = {}) {
      const question = { ...questionOf(code), ...fields };
      return (await course.admin.post(`${course.path}/questions`).send(question).expect(201)).body;
    },
    published: async () => (await app.api.get(`/courses/${course.id}`).expect(200)).body,
    listed: (query = {}) => allPages(course.admin, `${course.path}/questions`, query),
    upload: (text: string | Buffer, query = '') =>
      course.admin.post(`${course.path}/questions/import?${query}`).type('text/csv').send(text),
  };
  beforeAll(async () => (course.admin = await asAdmin(app)));
  beforeEach(async () => {
    course.id = `course-${++count}`;
    course.path = `/admin/courses/${course.id}`;
    const topics = [{ id: 'svetofor', names: [{ lang: 'ru', title: 'Сигналы' }] }];
    await course.admin
      .post('/admin/courses')
      .send({ courseId: course.id, names: [{ title: 'Mine' }], topics })
      .expect(201);
  });
  return course;
}
