import fc from 'fast-check';
import { Ranking } from '../../api/rankings/ranking.entity';
import { useApp } from '../support/app';

const app = useApp();
const clear = () => app.db.manager.deleteAll(Ranking);
beforeEach(clear);

async function post(playerName: string, score: number, more: object = {}) {
  const answer = await app.api.post('/rankings').send({ playerName, score, maxCombo: 1, ...more });
  expect(answer.status).toBe(201);
  return answer.body;
}

const board = async (query = '') => (await app.api.get(`/rankings?${query}`).expect(200)).body;
const names = async (query = '') => (await board(query)).map(({ playerName }) => playerName);

test('a new board is empty', async () => {
  expect(await board()).toEqual([]);
});

test('the TOP 5 goes by score, then max combo, then the earliest', async () => {
  await post('sixth', 9);
  app.clock.advance(1);
  await post('fifth', 100);
  app.clock.advance(-1);
  await post('fourth', 100);
  await post('third', 100, { maxCombo: 2 });
  await post('second', 100.5);
  await post('first', 1000);
  expect(await names()).toEqual(['first', 'second', 'third', 'fourth', 'fifth']);
  expect((await board()).map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5]);
  expect(await names('limit=2&mode=classic')).toEqual(['first', 'second']);
});

test('a new rank, the board and each best agree with a plain sort, even with ties', async () => {
  const entry = fc.record({
    name: fc.constantFrom('a', 'b', 'c'),
    score: fc.nat(2),
    maxCombo: fc.nat(1),
    ms: fc.nat(1),
    level: fc.constantFrom(1, 2, null),
    day: fc.nat(1),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(entry, { minLength: 4, maxLength: 14 }), async (entries) => {
      await clear();
      const rows = [];
      for (const { name, score, maxCombo, level, day, ...time } of entries) {
        const ms = Date.UTC(2026, 0, 1 + day) + time.ms;
        app.clock.set(ms);
        const { id, rank } = await post(name, score / 2, { maxCombo, level });
        rows.push({ id, name, score, maxCombo, ms, level, day });
        rows.sort(
          (a, b) => b.score - a.score || b.maxCombo - a.maxCombo || a.ms - b.ms || a.id - b.id,
        );
        expect(rank).toBe(rows.findIndex((row) => row.id === id) + 1);
      }
      const ids = (list) => list.map(({ id }) => id);
      for (const [query, keep] of Object.entries({
        '': () => true,
        'level=1': ({ level }) => level === 1,
        'date=2026-01-02': ({ day }) => day === 1,
        'date=2026-01-01&level=2': ({ day, level }) => day === 0 && level === 2,
        'date=2026-01-01&period=week': () => true,
      })) {
        const kept = rows.filter(keep);
        const best = kept.filter((row) => kept.find(({ name }) => name === row.name) === row);
        expect(ids(await board(`${query}&limit=100`))).toEqual(ids(kept));
        expect(ids(await board(`${query}&best=true`))).toEqual(ids(best));
        expect(ids(await board(`${query}&limit=2`))).toEqual(ids(kept.slice(0, 2)));
        expect(ids(await board(`${query}&best=true&limit=2`))).toEqual(ids(best.slice(0, 2)));
      }
    }),
    { numRuns: 15 },
  );
});

test("a day's bests include a player who is behind many rows of another", async () => {
  for (let score = 10; score < 18; score++) await post('keen', score);
  await post('other', 1);
  expect(await names('best=true&period=day&limit=2')).toEqual(['keen', 'other']);
});

test("a week's bests are whole even if one player holds its 10,000 best rows", async () => {
  const createdAt = app.clock.now();
  const row = {
    playerName: 'keen',
    score: 9,
    maxCombo: 1,
    mode: 'classic',
    verified: false,
    createdAt,
  };
  for (let stored = 0; stored < 10_000; stored += 1000) {
    await app.db
      .createQueryBuilder()
      .insert()
      .into(Ranking)
      .values(Array(1000).fill(row))
      .updateEntity(false)
      .execute();
  }
  await post('other', 1);
  expect(await names('best=true&period=week')).toEqual(['keen', 'other']);
});

test('names that only look alike are different players', async () => {
  const players = ['resume', 'résumé', 'Resume', 'I', 'ı', '😀', '😎'];
  for (const name of players) await post(name, 1);
  expect(await names('best=true&limit=10')).toEqual(players);
});

test("a level's board holds that level, and each player's best on it", async () => {
  await post('ace', 300, { level: 3 });
  await post('ace', 100, { level: 1 });
  await post('ace', 50, { level: 1 });
  await post('zed', 70);
  expect(await board('level=1')).toMatchObject([
    { rank: 1, score: 100 },
    { rank: 2, score: 50 },
  ]);
  expect(await board('level=1&best=true')).toMatchObject([{ score: 100 }]);
});

test('verified=true keeps verified rows only', async () => {
  await post('plain', 2);
  const { id } = await post('checked', 1);
  await app.db.manager.update(Ranking, id, { verified: true });
  expect(await board('verified=true')).toMatchObject([{ playerName: 'checked', verified: true }]);
  expect(await names('verified=false')).toEqual(['plain', 'checked']);
});

test('days are UTC days, and weeks begin on Monday', async () => {
  const times = {
    sunday: '2026-03-01T23:59:59.999Z',
    monday: '2026-03-02T00:00:00.000Z',
    saturday: '2026-03-07T23:59:59.999Z',
    today: '2026-03-08T00:00:00.000Z',
  };
  for (const [name, time] of Object.entries(times)) {
    app.clock.set(time);
    await post(name, 1);
  }
  expect(await names('period=day')).toEqual(['today']);
  expect(await names('period=week')).toEqual(['monday', 'saturday', 'today']);
  expect(await names('date=2026-03-01')).toEqual(['sunday']);
  expect(await names('date=2026-02-25&period=week&best=true')).toEqual(['sunday']);
  app.clock.set('2026-03-09T00:00:00.000Z');
  expect(await names('period=week')).toEqual([]);
  expect(await names('period=all')).toHaveLength(4);
});

test.each([
  'limit=0',
  'limit=101',
  'limit=x',
  'level=4',
  'level=',
  'mode=other',
  'period=year',
  'best=1',
  'verified=yes',
  'date=2026-02-30',
  'date=26-3-1',
  'date=2026-03-01T00:00',
  'date=2026-03-01&date=2026-03-02',
])('?%s is refused, and the field is named', async (query) => {
  const { body } = await app.api.get(`/rankings?${query}`).expect(400);
  const [field] = query.split('=');
  expect(body).toMatchObject({ field, message: expect.stringMatching(`^${field} must`) });
});
