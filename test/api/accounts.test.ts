import { Account } from '../../api/accounts/account.entity';
import { DeletedAccounts } from '../../api/accounts/deleted-accounts';
import { Session } from '../../api/auth/session.entity';
import { Sessions } from '../../api/auth/sessions';
import { CleanupService } from '../../api/platform/cleanup.service';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../engine/core/time';
import {
  ADMIN,
  ADMIN_SIGN_IN,
  cookieOf,
  enrol,
  fillPasswordQueue,
  newBrowser,
  PASSWORD,
  withCookie,
} from '../support/accounts';
import { startApp, useApp } from '../support/app';
import { createDatabase, readAllRows } from '../support/database';
import { eventually } from '../support/eventually';
import { OWN_LIST, runEvent } from '../support/progress';
import { beginRun, finishRun, playRun, rankRun } from '../support/runs';

const app = useApp(ADMIN);

const register = (name: string, rest = {}) =>
  app.api.post('/accounts').send({ name, password: PASSWORD, ...rest });
const signIn = (name: string, rest = {}) =>
  app.api.post('/session').send({ name, password: PASSWORD, ...rest });
const clientOf = async (request) => withCookie(app, cookieOf(await request.expect(201)));

describe('registering', () => {
  test('signs the player in, and stores only a salted scrypt hash', async () => {
    const api = await clientOf(register(' Ёқуб '));
    await register('twin').expect(201);
    const { body } = await api.get('/session').expect(200);
    expect(body).toEqual({
      id: expect.stringMatching(/^[\da-f]{24}$/),
      name: 'Ёқуб',
      createdAt: app.clock.now().toISOString(),
      storedBytes: 0,
      maxBytes: 64 * 1024 * 1024,
    });
    const hashes = (await app.db.manager.find(Account)).map(({ passwordHash }) => passwordHash);
    expect(hashes[0]).toMatch(/^scrypt\$32768\$8\$3\$/);
    expect(new Set(hashes).size).toBe(2);
    expect(String(await readAllRows(app.db))).not.toContain(PASSWORD);
  });

  test.each([
    ['Neon Fox', 'neon fox'],
    ['José', 'Jose\u0301'],
    ['ace1', 'ａｃｅ１'],
    ["O'ktam", 'Oʻktam'],
  ])('%s and %s are one name', async (name, alike) => {
    await enrol(app, name);
    expect((await register(alike).expect(409)).body).toMatchObject({
      code: 'name_taken',
      field: 'name',
    });
    expect((await signIn(alike).expect(201)).body.name).toBe(name);
  });

  test('names that MySQL would treat as equal are different names', async () => {
    for (const name of ['resume', 'résumé', '😀', '😎']) await register(name).expect(201);
  });

  test('when several players register one name at once, only one gets it', async () => {
    const answers = await Promise.all([1, 2, 3].map(() => register('popular')));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  });

  test.each([
    [{ password: 'seven77' }, 'password'],
    [{ password: 'x'.repeat(129) }, 'password'],
    [{ password: 12345678 }, 'password'],
    [{ name: '' }, 'name'],
    [{ name: 'n'.repeat(25) }, 'name'],
    [{ name: 'fuck' }, 'name'],
    [{ remember: 'yes' }, 'remember'],
  ])('%j is refused, and the field is named', async (fields, field) => {
    const { status, body, text } = await register('newcomer', fields);
    expect([status < 500 && status >= 400, body.field]).toEqual([true, field]);
    expect(text).not.toContain('seven77');
  });

  test('a password is the same however its accents were composed, and is not trimmed', async () => {
    await register('accent', { password: 'café crème ' }).expect(201);
    await signIn('accent', { password: 'café crème '.normalize('NFD') }).expect(201);
    await signIn('accent', { password: 'café crème' }).expect(401);
  });
});

describe('a session', () => {
  test.each([
    [true, 180 * DAY_MS, /; Max-Age=15552000;/],
    [false, 15 * MINUTE_MS, /^(?!.*(Max-Age|Expires))/],
  ])('with remember: %s lasts %i ms without a request', async (remember, ms, lifetime) => {
    const answer = await signIn((await enrol(app)).name, { remember }).expect(201);
    const [cookie] = answer.headers['set-cookie'];
    expect(cookie).toMatch(lifetime);
    expect(cookie).toMatch(/; Path=\/module_c\/api;.* HttpOnly; SameSite=Strict$/);
    const unused = await clientOf(signIn(answer.body.name, { remember }));
    app.clock.advance(ms - 1);
    await withCookie(app, cookieOf(answer)).get('/session').expect(200);
    app.clock.advance(1);
    await unused.get('/session').expect(401);
  });

  test('that is not remembered stays open while it is used', async () => {
    const { id, name } = await enrol(app);
    const api = await clientOf(signIn(name));
    for (let beats = 0; beats < 3; beats++) {
      app.clock.advance(14 * MINUTE_MS);
      await api.get('/session').expect(200);
      const idleAt = new Date(app.clock.now().getTime() + 15 * MINUTE_MS);
      await eventually(() => app.db.manager.findOneByOrFail(Session, { holder: id, idleAt }));
    }
  });

  test('that has become idle is not reopened by a request that found it earlier', async () => {
    const { id, name } = await enrol(app);
    const api = await clientOf(signIn(name));
    const found = await app.db.manager.findBy(Session, { holder: id });
    app.clock.advance(15 * MINUTE_MS);
    for (const session of found) await app.nest.get(Sessions).keepAlive(session);
    await api.get('/session').expect(401);
  });

  test('can be resumed only by a page that stayed open, and only for 12 hours', async () => {
    const { name } = await enrol(app);
    const api = await clientOf(signIn(name));
    const { body } = await api.get('/session/status').expect(200);
    expect(body).toMatchObject({ account: { name }, remember: false });
    const resume = async (resumeKey: string, client = api) =>
      (await client.post('/session/resume').send({ resumeKey }).expect(200)).body.account;

    app.clock.advance(12 * HOUR_MS - 1);
    await api
      .get('/session/status')
      .expect(200, { account: null, remember: false, resumeKey: null });
    expect(await resume('a guess')).toBeNull();
    expect(await resume(body.resumeKey, app.api)).toBeNull();
    expect(await resume(body.resumeKey)).toMatchObject({ name });
    app.clock.advance(1);
    expect(await resume(body.resumeKey)).toBeNull();
  });

  test("is not disturbed by another server on the host, nor is the admin's session or an earlier release's cookie", async () => {
    const database = await createDatabase();
    const other = await startApp({ ...database.env, ...ADMIN });
    try {
      const browser = newBrowser();
      const nameOn = async ({ api }) => (await browser(api.get('/session'))).body.name;
      for (const [server, name] of [
        [app, 'here'],
        [other, 'there'],
      ] as const) {
        await enrol(server, name);
        await browser(server.api.post('/session').send({ name, password: PASSWORD }).expect(201));
        await browser(server.api.post('/admin/session').send(ADMIN_SIGN_IN).expect(201));
      }
      expect([await nameOn(app), await nameOn(other)]).toEqual(['here', 'there']);
      for (const path of ['/session', '/admin/session']) {
        await browser(other.api.delete(path).expect(204));
        await browser(other.api.get(path).expect(401));
        await browser(app.api.get(path).expect(200));
      }
    } finally {
      await other.close();
      await database.drop();
    }

    const withOldCookie = await enrol(app);
    const status = await withOldCookie.api.get('/session/status').expect(200);
    expect(status.body.remember).toBe(true);
    expect(status.headers['set-cookie'][0]).toMatch(/^cybertyper_player_\d+=.*Max-Age=15552000/);
    await withCookie(app, `${cookieOf(status)}; cybertyper_player=other`)
      .get('/session')
      .expect(200);
  });

  test('has a Secure cookie behind HTTPS, and only there', async () => {
    const { name } = await enrol(app);
    const proxied = await startApp({ ...app.env, TRUST_PROXY: '1' });
    const isSecure = async ({ api }, headers) => {
      const answer = await api.post('/session').set(headers).send({ name, password: PASSWORD });
      return answer.headers['set-cookie'][0].includes('; Secure');
    };
    const found = [
      await isSecure(proxied, { 'X-Forwarded-Proto': 'https' }),
      await isSecure(proxied, { 'X-Forwarded-Proto': 'http' }),
      await isSecure(app, { Host: 'school.test', Origin: 'https://school.test' }),
      await isSecure(app, { Host: 'school.test', Origin: 'http://school.test' }),
    ];
    await proxied.close();
    expect(found).toEqual([true, false, true, false]);
  });

  test('ends on the server at sign-out, so a copy of its cookie is no use', async () => {
    const school = await enrol(app);
    const home = await clientOf(signIn(school.name));
    const { headers } = await school.api.delete('/session').expect(204);
    expect(headers['set-cookie'][0]).toMatch(/^cybertyper_player=;.*1970/);
    await school.api.get('/session').expect(401);
    await home.get('/session').expect(200);
  });

  test('ends when somebody else signs in at that browser', async () => {
    const first = await enrol(app);
    const second = await enrol(app);
    await first.api.post('/session').send({ name: second.name, password: PASSWORD }).expect(201);
    await first.api.get('/session').expect(401);
  });

  test('can be ended from another device', async () => {
    const school = await enrol(app);
    const other = await enrol(app);
    const home = await clientOf(signIn(school.name));
    await home.delete(`${school.own}/sessions`).expect(204);
    await school.api.get('/session').expect(401);
    await home.get('/session').expect(200);
    await other.api.get('/session').expect(200);
  });

  test('is purged once it has ended, as are old sign-ins and wrong tries', async () => {
    await signIn((await enrol(app)).name, { password: 'wrong' }).expect(401);
    const counts = () =>
      Promise.all(['session', 'sign_in', 'lockout'].map((table) => app.db.manager.count(table)));
    await app.nest.get(CleanupService).run();
    expect(await counts()).not.toContain(0);
    app.clock.advance(180 * DAY_MS + 1);
    await app.nest.get(CleanupService).run();
    expect(await counts()).toEqual([0, 0, 0]);
  });
});

test('changing the password needs the old one, and ends every other session', async () => {
  const { api, own, name } = await enrol(app);
  const elsewhere = await clientOf(signIn(name));
  const change = (password: string) =>
    api.put(`${own}/password`).send({ password, newPassword: 'battery staple' });
  expect((await change('not the one').expect(403)).body.code).toBe('wrong_password');
  await elsewhere.get('/session').expect(200);

  await change(PASSWORD).expect(204);
  await api.get('/session').expect(200);
  await elsewhere.get('/session').expect(401);
  await signIn(name).expect(401);
  await signIn(name, { password: 'battery staple' }).expect(201);
});

test('deleting an account needs its password, leaves no trace in any table, and frees the name', async () => {
  const { id, api, own, name } = await enrol(app, 'leaver');
  await signIn(name).expect(201);
  await api
    .post(`${own}/events`)
    .send({ events: Array.from({ length: 3 }, () => runEvent({ filler: 'x'.repeat(600_000) })) })
    .expect(200);
  await api.put(`${own}/lists/a`).send(OWN_LIST).expect(204);
  await rankRun({ ...app, api }, { playerName: name });
  await beginRun(api, { playerName: name });
  const kept = await rankRun(app, { playerName: 'stayer' });

  await api.delete(own).send({ password: 'not the one' }).expect(403);
  await api.delete(own).send({ password: PASSWORD }).expect(204);
  expect(String(await readAllRows(app.db))).not.toMatch(new RegExp(`${id}|leaver`));
  expect((await app.api.get('/rankings')).body).toMatchObject([{ id: kept.id }]);
  await api.get('/session').expect(401);
  await register(name).expect(201);
});

test('a deleted account is reported differently from an unknown one, and a failed sweep is finished later', async () => {
  const leaver = await enrol(app);
  const stayer = await enrol(app);
  const sweep = jest.fn().mockRejectedValueOnce(new Error('cut short'));
  app.nest.get(DeletedAccounts).onSweep(sweep);
  await leaver.api.delete(leaver.own).send({ password: PASSWORD }).expect(204);
  const ids = [stayer.id, leaver.id, '0'.repeat(24)].join();
  await app.api
    .get('/accounts/deleted')
    .query({ ids })
    .expect(200, { deleted: [leaver.id], unknown: ['0'.repeat(24)] });

  await app.nest.get(CleanupService).run();
  expect(sweep.mock.calls).toEqual([[leaver.id], [leaver.id]]);
  expect(String(await readAllRows(app.db))).not.toContain(leaver.id);
});

test('a full password queue says when to retry, and the request does not count as a wrong password', async () => {
  const { name } = await enrol(app);
  const release = fillPasswordQueue();
  const tries = [register('patient'), ...Array.from({ length: 5 }, () => signIn(name))];
  for (const { status, headers, body } of await Promise.all(tries).finally(release)) {
    expect([status, headers['retry-after'], body.code]).toEqual([503, '5', 'busy']);
  }
  await signIn(name).expect(201);
});

describe('a registered name', () => {
  test('is refused to a guest and to another player before the game begins', async () => {
    const owner = await enrol(app, 'Malika');
    const other = await enrol(app);
    const run = { playerName: 'MALIKA', mode: 'classic', level: 1 };
    for (const api of [app.api, other.api]) {
      const { body } = await api.post('/runs').send(run).expect(409);
      expect(body).toMatchObject({ code: 'name_taken', field: 'playerName' });
    }
    const row = await rankRun({ ...app, api: owner.api }, { playerName: 'MALIKA' });
    expect(row.playerName).toBe('Malika');
  });

  test('does not block the run of a guest who began before it was registered, or of a player who has signed out', async () => {
    const guestRun = await beginRun(app.api, { playerName: 'latecomer' });
    const { api } = await enrol(app, 'latecomer');
    const own = await playRun(api, { playerName: 'latecomer' });
    await api.delete('/session').expect(204);
    for (const body of [finishRun(guestRun), own]) {
      await app.api.post('/rankings').send(body).expect(201);
    }
  });
});
