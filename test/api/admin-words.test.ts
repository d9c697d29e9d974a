import { readFileSync } from 'node:fs';
import { readReplay } from '../../formats/typing/replay';
import { ADMIN, allPages, type Api, asAdmin } from '../support/accounts';
import { useApp } from '../support/app';
import { fixture } from '../support/files';
import { beginRun, finishRun, rankRun } from '../support/runs';

const app = useApp(ADMIN);
let admin: Api;

const upload = (file: string | Buffer, query = {}) =>
  admin
    .post('/admin/words/import')
    .query(query)
    .type('application/octet-stream')
    .send(Buffer.from(file));
const bank = (query = {}) => allPages(admin, '/admin/words', query);
const texts = async (query = {}) => (await bank(query)).map(({ word }) => word);
const dealt = async (level: number) =>
  (await app.api.get('/words').query({ level })).body.map(({ word }) => word).sort();

beforeEach(async () => {
  admin = await asAdmin(app);
  const list =
    'word,level,meaning,ru\ncat,1,a pet,Кошка\nbobcat,2,,\ndog,1,100% loyal,\nelephant,3,,';
  await upload(list, { replace: true }).expect(200);
});

test('the bank is paged in order, and searched by word, meaning and translation', async () => {
  expect(await texts({ limit: 1 })).toEqual(['bobcat', 'cat', 'dog', 'elephant']);
  expect(await texts({ level: 1, limit: 1 })).toEqual(['cat', 'dog']);
  expect(await texts({ search: 'CAT', limit: 1 })).toEqual(['cat', 'bobcat']);
  expect(await texts({ search: 'кошк' })).toEqual(['cat']);
  expect(await texts({ search: '0% l' })).toEqual(['dog']);
  expect(await texts({ search: '_' })).toEqual([]);
});

test('a word that is added, edited or deleted is dealt so at once', async () => {
  const { body: added } = await admin
    .post('/admin/words')
    .send({ word: ' Owl ', meaning: 'a bird' })
    .expect(201);
  expect(added).toEqual({
    id: added.id,
    word: 'owl',
    level: 1,
    points: expect.any(Number),
    meaning: 'a bird',
  });
  expect(await dealt(1)).toEqual(['cat', 'dog', 'owl']);

  const edited = { word: '<b>owlet', level: 2, points: 77 };
  await admin
    .put(`/admin/words/${added.id}`)
    .send(edited)
    .expect(200, { id: added.id, ...edited });
  expect([await dealt(1), await dealt(2)]).toEqual([
    ['cat', 'dog'],
    ['<b>owlet', 'bobcat'],
  ]);

  await admin.delete(`/admin/words/${added.id}`).expect(204);
  expect(await dealt(2)).toEqual(['bobcat']);
  await admin.put(`/admin/words/${added.id}`).send(edited).expect(404);
});

test.each([
  [{ word: 'DOG' }, 409, 'has "dog" already'],
  [{ word: '' }, 400, 'word'],
  [{ word: 'w'.repeat(41) }, 400, '40'],
  [{ word: 'owl', level: 4 }, 400, 'level'],
  [{ word: 'owl', points: -1 }, 400, 'points'],
])('%j is refused with %i, and the bank stays as it was', async (word, status, cause) => {
  const before = await bank();
  for (const request of [admin.post('/admin/words'), admin.put(`/admin/words/${before[0].id}`)]) {
    expect((await request.send(word).expect(status)).body.message).toContain(cause);
  }
  expect(await bank()).toEqual(before);
});

test('a run that began before an edit is still verified, and its replay keeps the old words', async () => {
  const begun = await beginRun(app.api);
  await upload('walrus', { replace: true, level: 3 }).expect(200);
  const { body } = await app.api.post('/rankings').send(finishRun(begun)).expect(201);
  const { text } = await app.api.get(`/rankings/${body.id}/replay`).expect(200);
  expect(text).toContain('elephant');
  expect(readReplay(Buffer.from(text)).result.score).toBe(body.score);
});

test('a preview counts just what the import then does, and changes nothing', async () => {
  const file = 'word,level,meaning\ncat,1,a small pet\nowl,1,\nbobcat,2,\n,1,no word';
  const counts = { added: 1, updated: 1, unchanged: 1, removed: 2, skipped: 1, emptyLevels: [3] };
  const before = await bank();
  await upload(file, { replace: true, dryRun: true }).expect(200, counts);
  expect(await bank()).toEqual(before);
  await upload(file, { replace: true }).expect(200, counts);
  expect(await texts()).toEqual(['bobcat', 'cat', 'owl']);
});

test('a file that cannot be read is refused with the cause, until its encoding is named', async () => {
  const file = readFileSync(fixture('windows-1251.csv'));
  expect((await upload(file, { replace: true }).expect(422)).body.message).toContain('UTF-8');
  await upload('', { replace: true }).expect(422);
  await upload(file, { encoding: 'martian' }).expect(422);
  expect(await texts()).toHaveLength(4);
  expect((await upload(file, { encoding: 'windows-1251' }).expect(200)).body.added).toBeGreaterThan(
    0,
  );
});

test.each(['csv', 'json'])('an export as %s imports again unchanged', async (format) => {
  await admin.post('/admin/words').send({ word: 'sum', meaning: '=1+1, "or so"' }).expect(201);
  const { text, headers } = await admin.post('/admin/words/export').query({ format }).expect(200);
  expect(headers['content-disposition']).toBe(`attachment; filename="cybertyper-words.${format}"`);
  if (format === 'csv') expect(text).toContain(`"'=1+1`);
  expect((await upload(text, { replace: true })).body).toMatchObject({ unchanged: 5, removed: 0 });
});

test('a missed word counts once for each game, however often that is handed in', async () => {
  const idle = { seconds: 30, wpm: 0.01 };
  const body = finishRun(await beginRun(app.api, { level: 1 }), idle);
  app.clock.advance(30_000);
  await app.api.post('/rankings').send(body).expect(201);
  await app.api.post('/rankings').send(body).expect(200);
  await Promise.all([1, 2, 3].map(() => rankRun(app, idle)));
  await upload('cat\nelephant', { replace: true }).expect(200);
  expect(await allPages(admin, '/admin/words/missed', { limit: 1 })).toEqual([
    { word: 'elephant', games: 3, entry: expect.objectContaining({ word: 'elephant' }) },
    { word: 'dog', games: 1 },
    { word: 'cat', games: 1, entry: expect.objectContaining({ word: 'cat' }) },
  ]);
});

describe('class lists', () => {
  const add = (name: string, words: unknown = [{ word: 'Ice cream', meaning: 'cold' }]) =>
    admin.post('/admin/class-lists').send({ name, words });

  test('are found by everybody, in the order of their numbers, apart from the bank', async () => {
    const [ten, nine] = [(await add('Unit 10')).body, (await add('Unit 9')).body];
    await app.api.get('/class-lists').expect(200, [nine, ten]);
    expect((await app.api.get(`/class-lists/${ten.id}`)).body.words).toEqual([
      { word: 'ice cream', level: expect.any(Number), points: expect.any(Number), meaning: 'cold' },
    ]);
    expect(await texts()).toHaveLength(4);

    const words = Array.from({ length: 5000 }, (_, n) => ({
      word: `w${n}`,
      meaning: 'm'.repeat(99),
    }));
    const replace = (name: string) =>
      admin.put(`/admin/class-lists/${ten.id}`).send({ name, words });
    expect((await replace('Unit 9').expect(409)).body.code).toBe('list_exists');
    await replace('Unit 11').expect(200);
    await admin.delete(`/admin/class-lists/${nine.id}`).expect(204);
    await app.api.get('/class-lists').expect(200, [{ id: ten.id, name: 'Unit 11', size: 5000 }]);
    await app.api.get(`/class-lists/${nine.id}`).expect(404);
  });

  test.each([
    ['name', ' ', undefined],
    ['words', 'None', []],
    ['words', 'Many', Array(5001).fill({ word: 'a' })],
    ['words.1', 'Twice', [{ word: 'cat' }, { word: 'CAT' }]],
    ['words.0', 'Bad', [{ word: 7, level: 9 }]],
  ])('refuse a bad %s', async (field, name, words) => {
    expect((await add(name, words).expect(400)).body.field).toBe(field);
  });
});
