import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workers } from '../../api/platform/workers/workers';
import { ADMIN, type Api, asAdmin } from '../support/accounts';
import { startApp, useApp } from '../support/app';
import { readAllRows } from '../support/database';
import { GOLDEN, tempFolder } from '../support/files';
import { command } from '../support/process';
import { questionOf } from '../support/study';

const app = useApp(ADMIN);
const DRIVING_PATH = '/admin/courses/driving';
let admin: Api;
beforeEach(async () => (admin = await asAdmin(app)));

const published = async (id = 'driving') => (await app.api.get(`/courses/${id}`).expect(200)).body;
const settingsOf = async (id = 'driving') =>
  (await admin.get('/admin/courses')).body.find((one) => one.id === id);

describe('a course', () => {
  test("takes the admin's exam format and base amount, and its sample flag can be cleared", async () => {
    const changes = {
      exam: { questions: 10, minutes: 5, errors: 1 },
      baseAmount: { name: 'BHM', value: 500_000, currency: 'UZS' },
      isSample: false,
    };
    await admin
      .put(DRIVING_PATH)
      .send({ ...(await settingsOf()), ...changes })
      .expect(200);
    expect(await published()).toMatchObject(changes);
  });

  test.each([
    [
      { exam: { questions: 0 } },
      "its exam's number of questions is not a whole number from 1 to 100",
    ],
    [
      { exam: { questions: 5, errors: 5 } },
      "its exam's number of errors is not a whole number from 0 to 4",
    ],
    [
      { exam: { minutes: 1.5 } },
      "its exam's number of minutes is not a whole number from 1 to 240",
    ],
    [{ names: [] }, 'it has no title'],
  ])('with %j is refused', async (changes, cause) => {
    const { body } = await admin
      .put(DRIVING_PATH)
      .send({ ...(await settingsOf()), ...changes })
      .expect(400);
    expect(body.message).toContain(cause);
  });

  test('that is closed is hidden from learners, and its id cannot be used twice', async () => {
    const course = { courseId: 'boats', names: [{ title: 'Boats' }], isOpen: false };
    const { body } = await admin.post('/admin/courses').send(course).expect(201);
    expect(body.exam).toEqual({ questions: 20, minutes: 25, errors: 2 });
    await admin.post('/admin/courses').send(course).expect(409);
    await app.api.get('/courses/boats').expect(404);
    expect(JSON.stringify((await app.api.get('/courses')).body)).not.toContain('boats');
  });

  test('is not saved or deleted from settings that somebody has changed since', async () => {
    const seen = await settingsOf();
    await admin
      .put(DRIVING_PATH)
      .send({ ...seen, isSample: !seen.isSample })
      .expect(200);
    expect((await admin.put(DRIVING_PATH).send(seen).expect(409)).body.code).toBe(
      'edited_meanwhile',
    );
    await admin.delete(DRIVING_PATH).query({ version: seen.version }).expect(409);
  });

  test("that takes a deleted one's id has another identity, and none of its feedback or imports", async () => {
    const make = async () => {
      await admin
        .post('/admin/courses')
        .send({ courseId: 'again', names: [{ title: 'A' }] })
        .expect(201);
      const { body } = await admin
        .post('/admin/courses/again/questions/import')
        .send([questionOf('q')])
        .expect(200);
      return { importId: body.importId, identity: (await published('again')).identity };
    };
    const old = await make();
    await admin.delete('/admin/courses/again').expect(204);
    const { identity } = await make();
    expect(identity).not.toBe(old.identity);
    expect(await published()).not.toHaveProperty('identity');
    const report = { receipt: randomUUID(), question: 'q', note: 'Wrong' };
    await app.api
      .post('/courses/again/reports')
      .send({ ...report, identity: old.identity })
      .expect(404);
    await app.api
      .post('/courses/again/reports')
      .send({ ...report, identity })
      .expect(204);
    await admin.post(`/admin/imports/${old.importId}/undo`).expect(404);
  });

  test('is built and compressed once for a whole class', async () => {
    await admin
      .put(DRIVING_PATH)
      .send(await settingsOf())
      .expect(200);
    const run = jest.spyOn(app.nest.get(Workers), 'run');
    const open = () => app.api.get('/courses/driving').expect('Content-Encoding', 'gzip');
    await Promise.all(Array.from({ length: 10 }, open));
    await open();
    expect(run).toHaveBeenCalledTimes(1);
    run.mockRestore();
  });

  test('that uses the word bank gets a word that is added to the bank', async () => {
    const before = await published('english');
    await admin.post('/admin/words').send({ word: 'quokka', meaning: 'a marsupial' }).expect(201);
    const { revision, bank } = await published('english');
    expect(revision).not.toBe(before.revision);
    expect(bank.words).toContainEqual(expect.objectContaining({ word: 'quokka' }));
  });
});

test('a deleted course leaves nothing, and does not come back at the next start', async () => {
  await admin.delete(DRIVING_PATH).expect(204);
  await (await startApp(app.env)).close();
  const rows = (await readAllRows(app.db)).flat();
  expect(rows.filter((row) => /"(id|course)":"driving"/.test(row))).toEqual(['{"id":"driving"}']);
  await app.api.get('/courses/driving').expect(404);
});

test("the first release's course opens whole, and keeps its tickets through the first edit", async () => {
  const env = { ...ADMIN, DATA_DIR: tempFolder() };
  expect((await command(env, 'restore', join(GOLDEN, 'courses-1.jsonl.gz'))).code).toBe(0);
  const restored = await startApp(env);
  try {
    const teacher = await asAdmin(restored);
    const [{ serial }] = (await teacher.get('/admin/courses/birds/questions')).body.items;
    const move = (status: string) =>
      teacher
        .patch('/admin/courses/birds/questions')
        .send({ serials: [serial], status })
        .expect(200);
    await move('archived');
    expect((await restored.api.get('/courses/birds')).body.tickets[1].ids).toEqual([
      '3.21',
      '3.22',
    ]);
    await move('published');
    const { body } = await restored.api.get('/courses/birds').expect(200);
    const released = JSON.parse(readFileSync(join(GOLDEN, 'courses-1.course.json'), 'utf8'));
    expect(body).toMatchObject({ ...released, revision: expect.any(String) });
    expect(body).not.toHaveProperty('identity');
  } finally {
    await restored.close();
  }
});
