import { HOUR_MS, MINUTE_MS } from '../../engine/core/time';
import { ADMIN, type Api, asAdmin, withCookie } from '../support/accounts';
import { startApp, useApp } from '../support/app';
import { inMinutes, newClass, startAttempt, UNIT_WORDS } from '../support/classes';
import { questionOf } from '../support/study';

const app = useApp(ADMIN);

async function setUp(fields = {}) {
  const own = await newClass(app);
  const [ali, vali] = await own.addPupils('Ali', 'Vali');
  const source = await own.addList();
  const { id } = await own.addTest({ source, ...fields });
  const path = `${own.path}/tests/${id}`;
  const { api } = own.teacher;
  return {
    own,
    ali,
    vali,
    source,
    path,
    api,
    view: async (pupil: { api: Api }) => (await pupil.api.get(`${path}/attempt`).expect(200)).body,
    rights: async () => (await api.get(path)).body.pupils.map(({ right }) => right),
    indexOf: async (clue: string) =>
      (await api.get(path)).body.questions.findIndex(({ text }) => text === clue),
  };
}

test('no right answer or mark reaches a pupil before the release, and their list is closed while they write', async () => {
  const { ali, vali, source, path, api, view, rights } = await setUp({ kinds: ['write', 'gap'] });
  const listPath = `/class-lists/${source.replace('class-', '')}`;
  expect(await view(ali)).not.toHaveProperty('attempt');
  const attempt = await startAttempt(ali, path);
  const [{ text: clue }] = attempt.questions.filter(({ kind }) => kind === 'write');
  const word = Object.keys(UNIT_WORDS).find((one) => UNIT_WORDS[one] === clue);
  expect(
    attempt.questions.flatMap(Object.keys).filter((key) => !['kind', 'text', 'hint'].includes(key)),
  ).toEqual([]);
  await ali.api.get(listPath).expect(403);
  await vali.api.get(listPath).expect(200);
  expect((await ali.api.get(`${ali.own}/classes/status`)).body.runningTest).toEqual({
    classId: expect.any(Number),
    testId: expect.any(Number),
  });
  await attempt.answer(clue, 'wrong').expect(200, { isLate: false });
  await attempt.answer(clue, ` The ${word.toUpperCase()} `).expect(200, { isLate: false });
  expect((await api.post(`${path}/release`).expect(409)).body.code).toBe('still_writing');
  await attempt.handIn();
  await ali.api.get(listPath).expect(200);
  expect(await view(ali)).not.toHaveProperty('paper');
  expect((await ali.api.get(`${ali.own}/classes`)).body[0].tests[0]).not.toHaveProperty('right');
  expect(await rights()).toEqual([1, null]);
  await api.post(`${path}/release`).expect(204);
  expect((await view(ali)).paper).toMatchObject({ right: 1, questions: { length: 6 } });
  expect(await view(vali)).not.toHaveProperty('paper');
  await vali.api.post(`${path}/attempt`).expect(409);
});

test('a test has the questions of its preview, and each pupil gets their own order', async () => {
  const own = await newClass(app);
  const [unit] = (await app.api.get('/vocabulary/packs/starter')).body.units;
  const content = {
    source: `unit-starter.${unit.id}`,
    kinds: ['write', 'gap', 'pickWord', 'pickClue'],
    count: 16,
    language: 'ru',
    seed: 7,
  };
  const preview = (
    await own.teacher.api.post(`${own.path}/tests/preview`).send(content).expect(200)
  ).body;
  const path = `${own.path}/tests/${(await own.addTest(content)).id}`;
  expect((await own.teacher.api.get(path)).body.questions).toEqual(preview);
  const orders = await Promise.all(
    (await own.addPupils('Ali', 'Vali')).map(async (pupil) =>
      (await startAttempt(pupil, path)).questions.map(({ text }) => text),
    ),
  );
  expect(orders[0]).not.toEqual(orders[1]);
  expect(orders[0].toSorted()).toEqual(preview.map(({ text }) => text).sort());
});

test('another computer, or another server on the same database, has the same answers and no more time', async () => {
  const { ali, path } = await setUp();
  const attempt = await startAttempt(ali, path);
  await attempt.answer('olma', 'apple', { order: 50 }).expect(200);
  await attempt.answer('olma', 'app', { order: 40 }).expect(200);
  const restarted = await startApp(app.env);
  restarted.clock.set(app.clock.now().getTime() + 4 * MINUTE_MS);
  const again = await startAttempt({ api: withCookie(restarted, ali.cookie) }, path).finally(
    restarted.close,
  );
  expect(again).toMatchObject({
    id: attempt.id,
    questions: attempt.questions,
    msLeft: 6 * MINUTE_MS,
  });
  expect(again.answers.filter(({ text }) => text)).toEqual([{ text: 'apple', order: 50 }]);
});

test('answers and starts that come at once are all kept, in one attempt', async () => {
  const { ali, path, rights } = await setUp();
  const [attempt, twin] = await Promise.all([startAttempt(ali, path), startAttempt(ali, path)]);
  expect(twin.id).toBe(attempt.id);
  await Promise.all(
    Object.entries(UNIT_WORDS).map(([word, clue]) => attempt.answer(clue, word).expect(200)),
  );
  expect(await rights()).toEqual([6, null]);
});

test('an answer after the time is kept, and counts only if the teacher accepts it or gives more time', async () => {
  const { ali, path, api, view, rights, indexOf } = await setUp();
  const attempt = await startAttempt(ali, path);
  app.clock.advance(10 * MINUTE_MS);
  await attempt.answer('olma', 'apple').expect(200, { isLate: true });
  await attempt.answer('non', 'bread').expect(200, { isLate: true });
  expect((await api.get(path)).body.pupils[0]).toMatchObject({
    state: 'finished',
    right: 0,
    late: 2,
  });
  await api
    .put(`${attempt.path}/acceptance`)
    .send({ index: await indexOf('olma'), text: 'apple', isForAll: false, isAccepted: true })
    .expect(204);
  expect(await rights()).toEqual([1, null]);
  app.clock.advance(HOUR_MS);
  await api.post(`${path}/allowances`).send({ pupilId: ali.id, extraMinutes: 3 }).expect(204);
  expect((await view(ali)).attempt).toMatchObject({ id: attempt.id, msLeft: 3 * MINUTE_MS });
  expect(await rights()).toEqual([2, null]);
});

test('the window decides who can start, cuts a late start short, and yields to what the teacher allows', async () => {
  const { own, ali, vali, path, api, view } = await setUp({
    opensAt: inMinutes(app, 10),
    closesAt: inMinutes(app, 30),
  });
  const [guli] = await own.addPupils('Guli');
  await ali.api.post(`${path}/attempt`).expect(409);
  await api.post(`${path}/allowances`).send({ pupilId: guli.id, extraMinutes: 5 }).expect(204);
  app.clock.advance(26 * MINUTE_MS);
  expect((await startAttempt(ali, path)).msLeft).toBe(4 * MINUTE_MS);
  expect((await startAttempt(guli, path)).msLeft).toBe(9 * MINUTE_MS);
  app.clock.advance(HOUR_MS);
  expect((await view(vali)).state).toBe('missed');
  expect((await own.report()).pupils.map(({ concerns }) => concerns)).toEqual([
    ['lowMark'],
    ['lowMark'],
    ['missedTest'],
  ]);
  await api.post(`${path}/allowances`).send({ pupilId: vali.id }).expect(204);
  expect((await startAttempt(vali, path)).msLeft).toBe(10 * MINUTE_MS);
});

test('there is one attempt. Another, if allowed, replaces the mark once it has begun', async () => {
  const { own, ali, path, api, rights } = await setUp();
  const first = await startAttempt(ali, path);
  await first.answer('olma', 'apple').expect(200);
  await first.handIn();
  await ali.api.post(`${path}/attempt`).expect(409);
  for (let click = 0; click < 2; click++)
    await api.post(`${path}/allowances`).send({ pupilId: ali.id }).expect(204);
  expect(await rights()).toEqual([1, null]);
  await (await startAttempt(ali, path)).handIn();
  await ali.api.post(`${path}/attempt`).expect(409);
  expect(await rights()).toEqual([0, null]);
  expect((await api.get(`${own.path}/pupils/${ali.id}`)).body.tests).toMatchObject([
    { counts: true },
    { counts: false, right: 1 },
  ]);
});

test('an answer is accepted for one pupil or for all, even for those who give it later, and can be taken back', async () => {
  const { own, ali, vali, path, api, rights, indexOf } = await setUp();
  const first = await startAttempt(ali, path);
  const second = await startAttempt(vali, path);
  const index = await indexOf('uy');
  const mark = (isForAll: boolean, isAccepted: boolean, text = 'hut') =>
    api.put(`${first.path}/acceptance`).send({ index, text, isForAll, isAccepted });
  await first.answer('uy', 'hut').expect(200);
  await mark(false, true, 'an earlier answer').expect(409);
  await mark(false, true).expect(204);
  expect(await rights()).toEqual([1, 0]);
  await mark(false, false).expect(204);
  await mark(true, true).expect(204);
  await second.answer('uy', 'Hut').expect(200);
  expect(await rights()).toEqual([1, 1]);
  await mark(true, false).expect(204);
  await first.handIn();
  expect(await rights()).toEqual([0, 0]);
  const { words } = (
    await api.get(`${own.path}/report/words`).query({ kind: 'test', id: path.split('/').at(-1) })
  ).body;
  expect(words.map(({ missedBy }) => missedBy)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('a question for tests only is asked first and never published, and the others are marked as public', async () => {
  const admin = await asAdmin(app);
  await admin
    .post('/admin/courses/driving/questions')
    .send({ ...questionOf('secret'), status: 'test' })
    .expect(201);
  expect((await app.api.get('/courses/driving')).text).not.toContain('What of secret');
  const own = await newClass(app);
  const [ali] = await own.addPupils('Ali');
  const path = `${own.path}/tests/${(await own.addTest({ source: 'course-driving', count: 3, language: 'en' })).id}`;
  const attempt = await startAttempt(ali, path);
  await attempt.answer('What of secret?', 'no option').expect(400);
  await attempt.answer('What of secret?', 'right').expect(200);
  const { questions, pupils } = (await own.teacher.api.get(path)).body;
  expect([questions.map(({ isPublished }) => isPublished), pupils[0].right]).toEqual([
    [false, true, true],
    1,
  ]);
});

test('words with no clue make no test', async () => {
  const own = await newClass(app);
  const { id } = (
    await own.teacher.api
      .post(`${own.path}/lists`)
      .send({ name: 'Bare', words: [{ word: 'zzyzx' }] })
  ).body;
  const { body } = await own.teacher.api
    .post(`${own.path}/tests/preview`)
    .send({ source: `class-${id}`, count: 5, language: 'uz' })
    .expect(422);
  expect(body.code).toBe('no_questions');
});

test('an answer that arrives after the release is kept, flagged, and counts only if it is accepted', async () => {
  const { ali, path, api, rights, view, indexOf } = await setUp();
  const attempt = await startAttempt(ali, path);
  app.clock.advance(11 * MINUTE_MS);
  await api.post(`${path}/release`).expect(204);
  await attempt.answer('olma', 'apple').expect(200, { isLate: true });
  expect((await view(ali)).paper.answers[await indexOf('olma')]).toEqual({
    text: '',
    lateText: 'apple',
    isAfterRelease: true,
    isRight: false,
  });
  expect(await rights()).toEqual([0, null]);
});

test('a pupil who is writing is not moved, and their class is not archived', async () => {
  const { own, ali, path, api } = await setUp();
  const { id: toClassId } = await newClass(app, own.teacher);
  const move = () => api.post(`${own.path}/pupils/${ali.id}/move`).send({ toClassId });
  const archive = () => api.put(`${own.path}/archived`).send({ isArchived: true });
  const attempt = await startAttempt(ali, path);
  for (const change of [move, archive])
    expect((await change().expect(409)).body.code).toBe('still_writing');
  await attempt.handIn();
  for (const change of [move, archive]) await change().expect(204);
});

test("deleting the class that a pupil was moved to leaves their old class's marks, and that class keeps the account", async () => {
  const { own, ali, path, api } = await setUp();
  const next = await newClass(app, own.teacher);
  const toClassId = next.id;
  await (await startAttempt(ali, path)).handIn();
  await api.post(`${own.path}/pupils/${ali.id}/move`).send({ toClassId }).expect(204);
  await api.delete(next.path).expect(204);
  expect((await own.report()).pupils.at(-1)).toMatchObject({ name: 'Ali', cells: [{ mark: 2 }] });
  await api.delete(own.path).expect(204);
  await app.api.post('/session/card').send({ passphrase: ali.passphrase }).expect(401);
});

test('an answer that was given offline still arrives after its pupil has been moved', async () => {
  const own = await newClass(app);
  const other = await newClass(app, own.teacher);
  const [ali] = await own.addPupils('Ali');
  const { id } = await own.addTest({ source: await own.addList() });
  const path = `${own.path}/tests/${id}`;
  const attempt = await startAttempt(ali, path);
  app.clock.advance(11 * MINUTE_MS);
  await own.teacher.api
    .post(`${own.path}/pupils/${ali.id}/move`)
    .send({ toClassId: other.id })
    .expect(204);
  await attempt.answer('olma', 'apple').expect(200, { isLate: true });
  await ali.api.get(`${path}/attempt`).expect(404);
});

test('a test or homework that is sent twice is made once', async () => {
  const own = await newClass(app);
  const source = await own.addList();
  const { id } = await own.addTest({ source, seed: 1 });
  expect((await own.addTest({ source, seed: 1 })).id).toBe(id);
  expect((await own.addTest({ source, seed: 2 })).id).not.toBe(id);
  const homework = { source, dueDay: '2099-01-01' };
  expect((await own.assign(homework)).id).toBe((await own.assign(homework)).id);
  const [ali, vali] = await own.addPupils('Ali', 'Vali');
  const idFor = async (...pupils) =>
    (await own.assign({ ...homework, pupilIds: pupils.map((pupil) => pupil.id) })).id;
  expect(await idFor(ali, vali)).toBe(await idFor(vali, ali));
  expect(await idFor(ali)).not.toBe(await idFor(ali, vali));
});
