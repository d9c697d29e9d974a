import { ADMIN, allPages } from '../support/accounts';
import { startApp, useApp } from '../support/app';
import { useNewCourse } from '../support/new-course';
import { questionOf, questionsOf, SVG, TRANSLATED, worded } from '../support/study';

const app = useApp(ADMIN);
const course = useNewCourse(app);
const { add, published, listed, upload } = course;

test('a new question or entry that is sent again after a lost response is stored once', async () => {
  const entry = { kind: 'fine', units: 2, wordings: [{ lang: 'en', title: 'Speeding' }] };
  for (const [part, body] of Object.entries({ questions: worded('Twice?'), handbook: entry })) {
    const send = async () =>
      (await course.admin.post(`${course.path}/${part}`).send(body).expect(201)).body;
    const first = await send();
    expect(await send()).toEqual(first);

    const edit = part === 'questions' ? worded('Edited') : { ...entry, units: 3 };
    await course.admin.put(`${course.path}/${part}/${first.serial}`).send(edit).expect(200);
    expect((await send()).serial).not.toBe(first.serial);
  }
});

test('an undo that would keep everything is refused, and can still be done', async () => {
  const { importId } = (await upload('question,a,b,correct\nWrong file?,yes,no,1').expect(200))
    .body;
  await course.admin
    .patch(`${course.path}/questions`)
    .send({ status: 'published', from: 'draft' })
    .expect(200);
  await course.admin.post(`/admin/imports/${importId}/undo?edited=keep`).expect(409);
  await course.admin.post(`/admin/imports/${importId}/undo?edited=overwrite`).expect(200);
  expect((await published()).questions).toEqual([]);
});

test('a learner gets a question only while it is published, and nothing of a draft', async () => {
  await course.admin.post(`${course.path}/pictures?name=secret.svg`).send(SVG).expect(201);
  const { serial, status } = await add('q1', { image: 'secret', topic: 'svetofor' });
  expect(status).toBe('draft');
  const seen = [];
  for (const next of ['draft', 'review', 'published', 'archived']) {
    await course.admin
      .patch(`${course.path}/questions`)
      .send({ serials: [serial], status: next })
      .expect(200);
    const { questions, pictures, topics } = await published();
    seen.push([questions.length, pictures.length, topics.length].join());
  }
  expect(seen).toEqual(['0,0,0', '0,0,0', '1,1,1', '0,0,0']);
});

test("every edit changes the course's revision, on another instance too", async () => {
  const other = await startApp(app.env);
  const revision = async () =>
    (await other.api.get('/courses')).body.find((one) => one.id === course.id).revision;
  const before = await revision();
  await other.api.get(`/courses/${course.id}`);
  await add('q1', { status: 'published' });
  const after = await revision();
  const { body } = await other.api.get(`/courses/${course.id}`);
  await other.close();
  expect([after === before, body.revision, body.questions]).toEqual([
    false,
    after,
    [{ ...questionOf('q1'), version: 1 }],
  ]);
});

test('all the questions of one status are moved at once, in that course alone', async () => {
  for (const [index, status] of ['draft', 'draft', 'review'].entries())
    await add(`q${index}`, { status });
  await course.admin
    .patch(`${course.path}/questions`)
    .send({ from: 'draft', status: 'published' })
    .expect(200, { changed: 2 });
  await course.admin.patch(`${course.path}/questions`).send({ status: 'archived' }).expect(400);
  const [{ serial }] = (await course.admin.get('/admin/courses/driving/questions')).body.items;
  await course.admin
    .patch(`${course.path}/questions`)
    .send({ serials: [serial], status: 'archived' })
    .expect(200, { changed: 0 });
  expect((await listed()).map(({ status }) => status)).toEqual([
    'published',
    'published',
    'review',
  ]);
});

test('every edit keeps a version, a restore is one more, and an edit of an old one is refused', async () => {
  const { serial } = await add('q1', { ...worded('first'), status: 'published' });
  const at = `${course.path}/questions/${serial}`;
  await course.admin
    .put(at)
    .send({ ...worded('second'), version: 1 })
    .expect(200);
  expect(
    (
      await course.admin
        .put(at)
        .send({ ...worded('late'), version: 1 })
        .expect(409)
    ).body.code,
  ).toBe('edited_meanwhile');
  await course.admin.put(at).send(worded('second')).expect(200);
  const { body } = await course.admin.post(`${at}/restore`).send({ version: 1 }).expect(200);
  expect(body).toMatchObject({ id: 'q1', version: 3, status: 'published', ...worded('first') });
  const versions = await allPages(course.admin, `${at}/versions`, { limit: 1 });
  expect(versions.map(({ version, wordings }) => [version, wordings[0].text])).toEqual([
    [2, 'second'],
    [1, 'first'],
  ]);
  expect((await published()).questions).toMatchObject([worded('first')]);
  await course.admin.post(`${at}/restore`).send({ version: 9 }).expect(404);
});

test('a bad question is refused with its cause, and so is an id that is taken', async () => {
  const { body } = await course.admin
    .post(`${course.path}/questions`)
    .send(worded('Q', 3))
    .expect(400);
  expect(body.message).toBe('The body cannot be taken: its right answer, option 3, is empty.');
  await add('q1');
  await add('Q1');
  await course.admin.post(`${course.path}/questions`).send(questionOf('q1')).expect(409);
});

test('the list is paged, filtered, and searched in any script', async () => {
  await add('a', { ...worded('Toʻxtash mumkinmi?'), topic: 'svetofor' });
  await add('b', { ...worded('100% Ёж'), status: 'review', image: 'none.png' });
  const ids = async (query) => (await listed({ limit: 1, ...query })).map((one) => one.id).join();
  const queries = [
    {},
    { search: 'МУМКИНМИ тўхташ' },
    { search: '%' },
    { status: 'review' },
    { topic: '' },
  ];
  expect(await Promise.all(queries.map(ids))).toEqual(['a,b', 'a', 'b', 'b', 'b']);
  expect((await listed())[1].missingPictures).toEqual(['none.png']);
});

test('a change of status is an edit, so an older form, selection or restore is refused', async () => {
  const { serial, version } = await add('q1', { ...worded('first'), status: 'published' });
  const at = `${course.path}/questions/${serial}`;
  const move = (status: string) =>
    course.admin
      .patch(`${course.path}/questions`)
      .send({ serials: [serial], versions: [version], status });
  await move('archived').expect(200);
  await move('review').expect(409);
  await course.admin
    .put(at)
    .send({ ...worded('late'), status: 'published', version })
    .expect(409);
  await course.admin.put(at).send(worded('second')).expect(200);
  await course.admin.post(`${at}/restore`).send({ version, currentVersion: 2 }).expect(409);
  const { body } = await course.admin
    .post(`${at}/restore`)
    .send({ version, currentVersion: 3 })
    .expect(200);
  expect(body).toMatchObject({ ...worded('first'), status: 'archived' });
});

test('a status is changed for what a filter shows, and only if that is still what was counted', async () => {
  for (const text of ['Red light', 'Green light', 'Speed']) await add(text, worded(text));
  const move = (more) =>
    course.admin
      .patch(`${course.path}/questions`)
      .send({ search: 'light', status: 'archived', ...more });
  const { body: counted } = await move({ dryRun: true }).expect(200);
  expect(counted.changed).toBe(2);
  await add('late', worded('Yellow light'));
  await move({ version: counted.version }).expect(409);
  const { version } = (await move({ dryRun: true })).body;
  await move({ version }).expect(200, { changed: 3 });
  expect((await listed({ status: 'draft' })).map((one) => one.id)).toEqual(['Speed']);
});

test('an edit that leaves a language with another answer is refused, unless it has been checked', async () => {
  const { serial } = await add('q1', { wordings: TRANSLATED });
  const [english, russian] = TRANSLATED;
  const wordings = [
    { ...english, options: english.options.slice(1), correct: 1 },
    { ...russian, correct: 1 },
  ];
  const save = (more) =>
    course.admin.put(`${course.path}/questions/${serial}`).send({ wordings, ...more });
  expect((await save({}).expect(409)).body.code).toBe('languages_disagree');
  await save({ languagesChecked: true }).expect(200);
});

test('a question keeps its ticket when others are archived, and new ones take the free places', async () => {
  const publish = (questions) =>
    upload(JSON.stringify(questions.map((one) => ({ ...one, status: 'published' })))).expect(200);
  const idsOf = async () => (await published()).tickets.map(({ ids }) => ids);
  await publish(questionsOf(22));
  const [first, second] = await idsOf();
  const serials = (await listed()).slice(0, 2).map(({ serial }) => serial);
  await course.admin
    .patch(`${course.path}/questions`)
    .send({ serials, status: 'archived' })
    .expect(200);
  expect(await idsOf()).toEqual([first.slice(2), second]);
  await publish([questionOf('new'), questionOf('numbered', { ticket: 1 }), questionOf('last')]);
  expect(await idsOf()).toEqual([
    [...first.slice(2), 'numbered', 'new'],
    [...second, 'last'],
  ]);
});
