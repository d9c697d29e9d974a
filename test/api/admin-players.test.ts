import { JournalEntry } from '../../api/admin/journal-entry.entity';
import { CleanupService } from '../../api/platform/cleanup.service';
import { Workers } from '../../api/platform/workers/workers';
import { StoredSummary } from '../../api/sync/stored-summary.entity';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../engine/core/time';
import { GAME_EVENT } from '../../engine/crush';
import { DUEL_EVENT } from '../../engine/duel';
import { studyDraft } from '../../engine/study';
import {
  ADMIN,
  ADMIN_SIGN_IN,
  adminCookie,
  allPages,
  type Api,
  asAdmin,
  cookieOf,
  enrol,
  PASSWORD,
  withCookie,
} from '../support/accounts';
import { startApp, useApp } from '../support/app';
import { setupOf } from '../support/crush';
import { eventually } from '../support/eventually';
import { reviewEvent, reviewEvent, runEvent } from '../support/progress';
import { playRun } from '../support/runs';

const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0';
const app = useApp({ ...ADMIN, TRUST_PROXY: '1' });
let admin: Api;
beforeEach(async () => (admin = await asAdmin(app)));

const signIn = (name: string, password = PASSWORD) =>
  app.api.post('/session').send({ name, password });
const journal = async (query = {}) =>
  (await allPages(admin, '/admin/journal', query)).map(({ action, subject }) =>
    `${action} ${subject}`.trim(),
  );

describe("the admin's session", () => {
  test('lasts 12 hours, in a cookie that goes only to the admin routes', async () => {
    const { headers, body } = await app.api.post('/admin/session').send(ADMIN_SIGN_IN).expect(201);
    expect(headers['set-cookie'][0]).toMatch(
      /Max-Age=43200; Path=\/module_c\/api\/admin;.*HttpOnly; SameSite=Strict/,
    );
    expect(Date.parse(body.expiresAt) - app.clock.now().getTime()).toBe(12 * HOUR_MS);
    app.clock.advance(12 * HOUR_MS - 1);
    await admin.get('/admin/session').expect(200);
    app.clock.advance(1);
    await admin.get('/admin/session').expect(401);
  });

  test('that is not remembered ends when the browser closes, or after 15 minutes without a request', async () => {
    const body = { ...ADMIN_SIGN_IN, remember: false };
    const answer = await app.api.post('/admin/session').send(body).expect(201);
    expect(answer.headers['set-cookie'][0]).not.toMatch(/Max-Age|Expires/);
    const panel = withCookie(app, cookieOf(answer));
    await panel.get('/admin/session').expect(200);
    app.clock.advance(15 * MINUTE_MS);
    await panel.get('/admin/session').expect(401);
  });

  test.each([
    ['the same settings', ADMIN, 200, undefined],
    ['a new password', { ADMIN_PASSWORD: 'another one' }, 401, 'signed_out'],
    ['no admin', { ADMIN_LOGIN: '', ADMIN_PASSWORD: '' }, 403, 'no_admin'],
  ])(
    'on an instance with %s is valid only if nothing has changed',
    async (_, env, status, code) => {
      const other = await startApp({ ...app.env, ...env });
      other.clock.set(app.clock.now().getTime());
      const { body } = await withCookie(other, await adminCookie(app))
        .get('/admin/players')
        .expect(status);
      await other.close();
      expect(body.code).toBe(code);
    },
  );

  test('cannot be opened with the right password under another login', async () => {
    const signIn = { ...ADMIN_SIGN_IN, login: 'somebody' };
    await app.api.post('/admin/session').send(signIn).expect(401);
  });

  test('cannot be opened while the admin settings are unset', async () => {
    const other = await startApp({ ...app.env, ADMIN_LOGIN: '', ADMIN_PASSWORD: '' });
    for (const text of ['', 'undefined', 'admin']) {
      await other.api.post('/admin/session').send({ login: text, password: text }).expect(403);
    }
    await other.close();
  });
});

test('players are listed by name, in pages, and searched by plain text', async () => {
  const names =
    '100%,<b>bold</b>,a_b,axb,bob,Bob Lee,Bobby,Cora,Émile,Zed,Анна,вера,Ёқуб,Жора,Ия,Йўлдош,Сора Ли'.split(
      ',',
    );
  for (const name of names.toReversed()) await enrol(app, name);
  const found = async (query: object) =>
    (await allPages(admin, '/admin/players', query)).map(({ name }) => name);
  expect(await found({ limit: 2 })).toEqual(names);
  for (const [search, name] of [
    ['%', '100%'],
    ['_', 'a_b'],
    ['ЁҚ', 'Ёқуб'],
    [' zE ', 'Zed'],
  ]) {
    expect(await found({ search })).toEqual([name]);
  }
  expect(await found({ search: "' OR 1=1 --" })).toEqual([]);
  await admin.get('/admin/players?limit=201').expect(400);
});

test("a player's address, device, sign-ins and progress are shown", async () => {
  const headers = { 'X-Forwarded-For': '192.0.2.7', 'User-Agent': FIREFOX };
  const visitor = { address: '192.0.2.7', device: 'Firefox, Windows' };
  const { id, name, api, own } = await enrol(app);
  await signIn(name, 'wrong').set(headers).expect(401);
  await signIn(name).set(headers).expect(201);
  const at = app.clock.now().getTime() - DAY_MS;
  const totals = { score: 340, maxCombo: 1, words: 3, longestWord: 'rain' };
  const others = [
    studyDraft('study.answer', 'driving', { question: 'q', right: true }),
    { ...GAME_EVENT, id: 'g', setup: setupOf(), log: '1', totals, seconds: 0 },
    { ...DUEL_EVENT, id: 'd1', opponent: 'hard', result: 'loss' },
    { ...DUEL_EVENT, id: 'd2', opponent: 'friend', result: 'win' },
  ];
  const events = [
    runEvent({ at, words: { missed: [{ word: 'cat', points: 9 }] } }),
    runEvent({ at, speed: 55 }),
    reviewEvent('cat', 0, { at }),
    ...others.map((draft, seq) => ({ ...draft, device: 'a', seq, at })),
  ];
  await api.post(`${own}/events`).send({ events }).expect(200);

  expect(await allPages(admin, '/admin/players', { search: '192.0.2.' })).toMatchObject([
    { name, ...visitor, playedSeconds: 120, blocked: false },
  ]);
  expect(await allPages(admin, `/admin/players/${id}/sign-ins`, { limit: 1 })).toMatchObject([
    { outcome: 'signedIn', ...visitor },
    { outcome: 'wrongPassword', ...visitor },
  ]);
  await admin.get(`/admin/players/${id}/progress`).expect(200, {
    streak: 1,
    learnt: 0,
    due: 1,
    runs: 2,
    shattered: 20,
    bestSpeed: 55,
    dueWords: ['cat'],
    campaign: { stars: 0, bosses: 0 },
    live: { rounds: 0, podiums: 0 },
    crush: { played: 1, best: 340 },
    duel: { won: 0, lost: 1, drawn: 0 },
    courses: [{ course: 'driving', answers: 1, exams: 0, passed: 0, readiness: 0 }],
  });

  app.clock.advance(5 * MINUTE_MS);
  await api.get('/session').set('X-Forwarded-For', '198.51.100.1').expect(200);
  const { body, text } = await admin.get(`/admin/players/${id}`).expect(200);
  expect(body).toMatchObject({ address: '198.51.100.1', seenAt: app.clock.now().toISOString() });
  expect(text).not.toContain('scrypt');
});

test('a summary is stored, and made again only when an event or the time changes a figure', async () => {
  const { id, api, own } = await enrol(app);
  const jobs = jest.spyOn(app.nest.get(Workers), 'run');
  const figures = async () => {
    admin = await asAdmin(app);
    return (await admin.get(`/admin/players/${id}/progress`).expect(200)).body;
  };
  expect(await figures()).toMatchObject({ runs: 0, bestSpeed: null });

  const now = app.clock.now().getTime();
  const events = [runEvent({ at: now }), runEvent({ at: now }), reviewEvent('cat', 0, { at: now })];
  await api.post(`${own}/events`).send({ events }).expect(200);
  const first = await figures();
  expect(first).toMatchObject({ runs: 2, bestSpeed: 40, due: 0, streak: 1 });
  const expiresAt = new Date(now - (now % DAY_MS) + DAY_MS);
  await eventually(() =>
    app.db.manager.findOneByOrFail(StoredSummary, { accountId: id, expiresAt }),
  );
  expect(await figures()).toEqual(first);
  expect(jobs).toHaveBeenCalledTimes(2);
  jobs.mockRestore();

  app.clock.advance(+expiresAt - now);
  expect(await figures()).toMatchObject({ due: 1, streak: 1 });
  app.clock.advance(2 * DAY_MS);
  expect(await figures()).toMatchObject({ streak: 0 });
  await admin.delete(`/admin/players/${id}`).expect(204);
  await eventually(async () =>
    expect(await app.db.manager.countBy(StoredSummary, { accountId: id })).toBe(0),
  );
});

test('a block applies at once and can be lifted, and a run that had already begun still counts', async () => {
  const { id, name, api } = await enrol(app);
  const block = (blocked: boolean) =>
    admin.put(`/admin/players/${id}/blocked`).send({ blocked }).expect(204);
  const underWay = await playRun(api, { playerName: name });
  await block(true);
  const run = { playerName: name, mode: 'classic', level: 1 };
  for (const request of [api.get('/session'), signIn(name), api.post('/runs').send(run)]) {
    expect((await request.expect(403)).body.code).toBe('blocked');
  }
  // The block is revealed only to somebody who gives the right password.
  await signIn(name, 'wrong').expect(401);
  await api.post('/rankings').send(underWay).expect(201);
  await block(false);
  await api.get('/session').expect(200);
  expect((await journal()).slice(0, 2)).toEqual([`unblockPlayer ${name}`, `blockPlayer ${name}`]);
});

test('a reset gives a new password once, ends every session, and keeps it out of the journal', async () => {
  const { id, name, api } = await enrol(app);
  const { body } = await admin.post(`/admin/players/${id}/password`).expect(201);
  await api.get('/session').expect(401);
  await signIn(name).expect(401);
  await signIn(name, body.password).expect(201);
  expect((await journal())[0]).toBe(`resetPassword ${name}`);
});

test('a deleted player is signed out, and gone from all but the journal', async () => {
  const { id, api } = await enrol(app, 'Ғайрат');
  await admin.delete(`/admin/players/${id}`).expect(204);
  await api.get('/session').expect(401);
  await admin.delete(`/admin/players/${id}`).expect(404);
  expect(await journal({ search: 'ғАЙ' })).toEqual(['deletePlayer Ғайрат']);
});

test('a search of the journal finds every match once, in order, however far apart', async () => {
  const newest = await app.db.manager.maximum(JournalEntry, 'id');
  const ids = [9000, 7001, 7000, 6999, 1].map((step) => newest + step);
  for (const id of ids) {
    await app.db.query(
      "INSERT INTO journal_entry (id, at, action, subject, address, device) VALUES (?, '2020-01-01 00:00:00.000', 'x', 'Needle', '', '')",
      [id],
    );
  }
  const found = await allPages(admin, '/admin/journal', { search: 'needle', limit: 2 });
  expect(found.map(({ id }) => id)).toEqual(ids);
  expect(await journal({ search: 'no such thing' })).toEqual([]);
});

test('the journal has sign-ins, wrong passwords and sign-outs, and keeps them for a year', async () => {
  await app.api
    .post('/admin/session')
    .send({ ...ADMIN_SIGN_IN, password: 'wrong' })
    .expect(401);
  await app.api.post('/admin/session').send({ login: 'root', password: 'wrong' }).expect(401);
  await admin.delete('/admin/session').expect(204);
  await admin.get('/admin/journal').expect(401);
  admin = await asAdmin(app);
  const recent = ['signIn', 'signOut', 'wrongPassword', 'signIn'];
  expect((await journal({ limit: 3 })).slice(0, 4)).toEqual(recent);

  const after = async (ms: number) => {
    app.clock.advance(ms);
    await app.nest.get(CleanupService).run();
    admin = await asAdmin(app);
    return journal();
  };
  expect((await after(365 * DAY_MS)).slice(1, 5)).toEqual(recent);
  expect(await after(1)).toEqual(['signIn', 'signIn']);
});
