import { AssignmentResult } from '../../api/classes/tables/assignment-result.entity';
import { Random } from '../../engine/core/random';
import { DAY_MS } from '../../engine/core/time';
import { answerDraft, examDraft, type ShownQuestion, studyDraft } from '../../engine/study';
import { ADMIN } from '../support/accounts';
import { useApp } from '../support/app';
import { FRIDAY, listOf, newClass, type TestClass, UNIT_WORDS } from '../support/classes';
import { NOON, reviewEvent, runEvent } from '../support/progress';
import { Pupil } from '../support/study';

const app = useApp(ADMIN);
const WORDS = Object.keys(UNIT_WORDS);

beforeEach(() => app.clock.set(NOON));

const recalls = (words: string[], day = 0, fields = {}) =>
  words.map((word) => reviewEvent(word, day, fields));
const sendWork = ({ api, own }, events: object[], more = {}) =>
  api
    .post(`${own}/events`)
    .send({ events, ...more })
    .expect(200);
const cellsOf = async (own: TestClass) =>
  Object.fromEntries((await own.report()).pupils.map(({ name, cells }) => [name, cells[0]]));
const stage = (fields: object) =>
  runEvent({ type: 'campaign.stage', stars: 1, upgrades: [], knownShips: [], ...fields });

test("work counts by when it was done, in the class's time zone, and the grid says who needs help", async () => {
  const own = await newClass(app);
  const [early, offline, late, partly] = await own.addPupils(
    'Early',
    'Offline',
    'Late',
    'Partly',
    'Idle',
  );
  await own.assign({ source: await own.addList() });
  await sendWork(early, recalls(WORDS));
  await sendWork(partly, [
    ...recalls(WORDS.slice(0, 3)),
    ...recalls(WORDS.slice(3), 0, { help: 'hint' }),
  ]);
  expect((await own.report()).pupils.flatMap(({ concerns }) => concerns)).toEqual([]);
  app.clock.set('2026-03-09T04:00:00Z');
  // Friday ends in Tashkent at 19:00 UTC.
  await sendWork(offline, recalls(WORDS, 0, { at: Date.parse('2026-03-06T18:59:00Z') }));
  await sendWork(late, recalls(WORDS, 0, { at: Date.parse('2026-03-06T19:00:00Z') }));
  await own.addPupils('Newcomer');
  expect(await cellsOf(own)).toEqual({
    Early: { status: 'done', percent: 100, doneAt: '2026-03-04T12:00:00.000Z' },
    Offline: {
      status: 'done',
      percent: 100,
      doneAt: '2026-03-06T18:59:00.000Z',
      arrivedAt: '2026-03-09T04:00:00.000Z',
    },
    Late: { status: 'late', percent: 100, doneAt: '2026-03-06T19:00:00.000Z' },
    Partly: { status: 'partly', percent: 50 },
    Idle: { status: 'notBegun', percent: 0 },
    Newcomer: null,
  });
  expect(
    (await own.report()).pupils
      .filter(({ concerns }) => concerns.length > 0)
      .map(({ name }) => name),
  ).toEqual(['Idle', 'Partly']);
  const seen = await partly.api.get(`${partly.own}/classes`);
  expect(seen.body[0].assignments).toMatchObject([{ isOver: true, remaining: WORDS.slice(3) }]);
  expect(seen.text).not.toMatch(/Early|Idle/);
});

test('an event that arrives late is counted in its place, with no report asked for', async () => {
  const own = await newClass(app);
  const [ali] = await own.addPupils('Ali');
  const { id: assignmentId } = await own.assign({ source: await own.addList({ apple: 'olma' }) });
  app.clock.advance(5 * DAY_MS);
  await sendWork(ali, recalls(['apple'], 4));
  await app.waitForListeners();
  expect(await app.db.manager.findBy(AssignmentResult, { assignmentId })).toMatchObject([
    { percent: 100, words: [['learning', 0]] },
  ]);
  await sendWork(ali, recalls(['apple'], 1, { device: 'home' }));
  expect((await cellsOf(own)).Ali).toMatchObject({
    status: 'done',
    doneAt: '2026-03-05T12:00:00.000Z',
  });
  expect((await own.teacher.api.get(`${own.path}/pupils/${ali.id}`)).body.learnt).toBe(1);
});

test("a computer's wrong clock neither loses homework nor makes late work punctual", async () => {
  const own = await newClass(app);
  const [behind, cheat] = await own.addPupils('Behind', 'Cheat');
  await own.assign({ source: await own.addList() });
  await sendWork(behind, recalls(WORDS, -3000), { sentAt: NOON - 3000 * DAY_MS });
  app.clock.advance(5 * DAY_MS);
  await sendWork(cheat, recalls(WORDS, 1), { sentAt: NOON + DAY_MS });
  expect(await cellsOf(own)).toMatchObject({
    Behind: { status: 'done' },
    Cheat: { status: 'late' },
  });
});

test('recalling a word before the homework was set does not do that homework', async () => {
  const own = await newClass(app);
  const [ali] = await own.addPupils('Ali');
  await sendWork(ali, recalls(WORDS));
  app.clock.advance(1000);
  await own.assign({ source: await own.addList() });
  expect((await cellsOf(own)).Ali.status).toBe('notBegun');
});

test('a unit is finished in Campaign when its boss falls, even as a district of its pack', async () => {
  const own = await newClass(app);
  const [ali] = await own.addPupils('Ali');
  const [unit] = (await app.api.get('/vocabulary/packs/starter')).body.units;
  await own.assign({ source: `unit-starter.${unit.id}`, goal: 'finish' });
  const place = {
    source: 'pack-starter',
    district: 'a',
    keys: unit.words.map(({ word }) => word.toLowerCase()),
  };
  await sendWork(ali, [
    stage({ place: { ...place, stage: 0 }, wpm: 21 }),
    stage({ place: { ...place, stage: 'boss' }, stars: 0, seconds: 90 }),
  ]);
  expect((await cellsOf(own)).Ali).toEqual({ status: 'partly', percent: 50 });
  await sendWork(ali, [stage({ place: { ...place, stage: 'boss' } })]);
  expect((await cellsOf(own)).Ali.status).toBe('done');
  const { days, speed } = (await own.teacher.api.get(`${own.path}/pupils/${ali.id}`)).body;
  expect([days.length, days.at(-1), speed]).toEqual([28, { day: '2026-03-04', minutes: 4 }, 21]);
});

test('keyboard training is set by letters or by minutes, for the class or for some of it', async () => {
  const own = await newClass(app);
  const [ali, vali] = await own.addPupils('Ali', 'Vali');
  await own.assign({ source: 'keyboard', goal: 'letters', amount: 5 });
  await own.assign({ source: 'keyboard', goal: 'minutes', amount: 4, pupilIds: [ali.id] });
  const keys = Object.fromEntries([...'fjdk'].map((letter) => [letter, [20, 0, 200]]));
  await sendWork(ali, [stage({ lesson: { targetWpm: 15, keys }, seconds: 60 })]);
  expect((await own.report()).pupils.map(({ cells }) => cells)).toMatchObject([
    [{ status: 'done' }, { percent: 25 }],
    [{ status: 'notBegun' }, null],
  ]);
  expect((await vali.api.get(`${vali.own}/classes`)).body[0].assignments).toHaveLength(1);
});

test("a course's tickets are finished, and its exam is passed", async () => {
  const own = await newClass(app);
  const [ali] = await own.addPupils('Ali');
  await own.teacher.api
    .post(`${own.path}/assignments`)
    .send({ source: 'course-driving', goal: 'tickets', targets: ['99'], dueDay: FRIDAY })
    .expect(400);
  await own.assign({ source: 'course-driving', goal: 'tickets', targets: ['1', '2'] });
  await own.assign({ source: 'course-driving', goal: 'exam' });
  const learner = new Pupil((await app.api.get('/courses/driving')).body);
  const { key } = learner.courseIndex;
  const takeExam = (exam: string, isRight: boolean) => {
    const draft = examDraft(learner.progress, exam, 'en', new Random(1));
    learner.addEvent(draft);
    for (const card of draft.cards as ShownQuestion[])
      learner.addEvent(
        answerDraft(key, card, isRight ? card.right : Number(!card.right), 5, { exam }),
      );
  };
  learner.addEvent(studyDraft('study.finish', key, { test: 'ticket 1', right: 20, total: 20 }));
  takeExam('first', false);
  await sendWork(ali, learner.events);
  expect((await ali.api.get(`${ali.own}/classes`)).body[0].assignments).toMatchObject([
    { remaining: ['2'], result: { percent: 50 } },
    { result: { percent: 0 } },
  ]);
  takeExam('second', true);
  await sendWork(ali, learner.events);
  expect((await own.report()).pupils[0].cells[1].status).toBe('done');
});

test('homework follows a corrected list until it is due, and keeps that list from being deleted', async () => {
  const own = await newClass(app);
  const [ali] = await own.addPupils('Ali');
  const source = await own.addList({ aple: 'olma' });
  const listPath = `${own.path}/lists/${source.replace('class-', '')}`;
  const replace = async (pairs: Record<string, string>) => {
    await own.teacher.api.put(listPath).send(listOf('Fruit', pairs)).expect(200);
    await app.waitForListeners();
  };
  await own.assign({ source });
  await replace({ apple: 'olma' });
  await sendWork(ali, recalls(['apple']));
  await own.teacher.api.delete(listPath).expect(409);
  app.clock.advance(5 * DAY_MS);
  await replace(UNIT_WORDS);
  await own.teacher.api.delete(listPath).expect(204);
  expect((await cellsOf(own)).Ali.status).toBe('done');
});

test('the hardest words come first, and can be assigned again alone', async () => {
  const own = await newClass(app);
  const [ali, vali] = await own.addPupils('Ali', 'Vali');
  const source = await own.addList();
  const { id } = await own.assign({ source });
  await sendWork(ali, [
    ...recalls(['river', 'book'], 0, { outcome: 'wrong' }),
    ...recalls(['apple']),
  ]);
  await sendWork(vali, recalls(['river'], 0, { outcome: 'gaveUp' }));
  const { words, pupils } = (
    await own.teacher.api.get(`${own.path}/report/words`).query({ kind: 'assignment', id })
  ).body;
  expect(words.slice(0, 3)).toEqual([
    { word: 'river', missedBy: 2 },
    { word: 'book', missedBy: 1 },
    { word: 'apple', missedBy: 0 },
  ]);
  const { body: rest } = await own.teacher.api
    .get(`${own.path}/report/words`)
    .query({ kind: 'assignment', id, from: 1 });
  expect(rest.words.map(({ word }) => word)).toEqual(Object.keys(UNIT_WORDS).slice(1));
  expect(pupils[1].cells.slice(0, 2)).toEqual([
    { status: 'learning', misses: 1 },
    { status: 'new', misses: 0 },
  ]);
  await own.assign({ source, targets: ['river', 'book'] });
  expect((await ali.api.get(`${ali.own}/classes`)).body[0].assignments[1].remaining).toEqual([
    'book',
    'river',
  ]);
});

test('the grid comes in pages that hold every column once', async () => {
  const own = await newClass(app);
  for (let day = 10; day < 24; day++)
    await own.assign({ source: 'keyboard', goal: 'minutes', dueDay: `2026-03-${day}` });
  const latest = await own.report();
  const earlier = (await own.teacher.api.get(`${own.path}/report?page=1`)).body;
  expect([latest.hasEarlier, earlier.hasEarlier]).toEqual([true, false]);
  expect(
    [...earlier.columns, ...latest.columns].map(({ assignment }) =>
      Number(assignment.dueDay.slice(-2)),
    ),
  ).toEqual(Array.from({ length: 14 }, (_, step) => 10 + step));
});

test('homework that is set far ahead does not hide who needs help now', async () => {
  const own = await newClass(app);
  await own.addPupils('Ali');
  for (const dueDay of [
    '2026-03-04',
    ...Array.from({ length: 12 }, (_, day) => `2026-05-${10 + day}`),
  ])
    await own.assign({ source: 'keyboard', goal: 'minutes', dueDay });
  app.clock.advance(DAY_MS / 3);
  expect((await own.report()).pupils[0].concerns).toEqual(['homework']);
});
