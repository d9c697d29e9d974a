import { joinCourse, splitCourse } from '../../engine/study';
import { ADMIN, asAdmin } from '../support/accounts';
import { useApp } from '../support/app';

const app = useApp(ADMIN);
const question = (id: number, text = `Question ${id}?`) => ({
  id: `q${id}`,
  topic: 'all',
  status: 'published',
  wordings: [{ lang: 'en', text, options: ['Yes', 'No'], correct: 1 }],
});

test('after an edit, an older copy of a course becomes the new one with a single part', async () => {
  const admin = await asAdmin(app);
  const read = async (path = '') => (await app.api.get(`/courses/big${path}`).expect(200)).body;
  const publish = (questions) =>
    admin.post('/admin/courses/big/questions/import').send(questions).expect(200);
  await admin.post('/admin/courses').send({ courseId: 'big', names: [{ title: 'Big' }] });
  await publish(Array.from({ length: 600 }, (_, id) => question(id)));
  const items = splitCourse(await read());
  expect(items.size).toBeGreaterThan(3);
  await read('/outline');

  await publish([question(300, 'Question 300, corrected?')]);
  const outline = await read('/outline');
  const missing = outline.parts.filter(({ digest }) => !items.has(digest));
  expect(missing).toHaveLength(1);
  items.set(missing[0].digest, await read(`/parts/${missing[0].digest}`));
  expect(joinCourse(outline, items)).toEqual(await read());

  // The server keeps the unchanged parts from the older revision, and drops the replaced one.
  for (const [digest, part] of items) {
    const isCurrent = outline.parts.some((current) => current.digest === digest);
    if (isCurrent) expect(await read(`/parts/${digest}`)).toEqual(part);
    else await app.api.get(`/courses/big/parts/${digest}`).expect(404);
  }
});
