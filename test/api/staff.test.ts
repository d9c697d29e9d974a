import {
  ADMIN,
  ADMIN_SIGN_IN,
  asAdmin,
  cookieOf,
  enrol,
  PASSWORD,
  withCookie,
} from '../support/accounts';
import { useApp } from '../support/app';
import { enrolTeacher, newClass } from '../support/classes';
import { useDatabase } from '../support/database';
import { command, startServer } from '../support/process';

const app = useApp(ADMIN);
const database = useDatabase();

test('the admin adds a teacher, who signs in as a player does and has no panel', async () => {
  const admin = await asAdmin(app);
  const fields = { name: 'Ms Rahimova', password: PASSWORD };
  const { id } = (await admin.post('/admin/teachers').send(fields).expect(201)).body;
  const signedIn = await app.api.post('/session').send(fields).expect(201);
  expect(signedIn.body).toMatchObject({ id, role: 'teacher' });
  const api = withCookie(app, cookieOf(signedIn));
  expect((await api.post('/classes').send({ name: '7A' }).expect(201)).body).toMatchObject({
    id: expect.any(Number),
    name: '7A',
    code: expect.stringMatching(/^\w{8}$/),
  });
  await api.get('/admin/players').expect(401);
  await app.api.post('/admin/session').send({ login: fields.name, password: PASSWORD }).expect(401);
  await admin.delete(`/admin/teachers/${id}`).expect(204);
  await api.get('/classes').expect(403);
  expect((await admin.get('/admin/journal')).body.items.slice(0, 2)).toMatchObject([
    { action: 'removeRole', actor: ADMIN.ADMIN_LOGIN },
    { action: 'addClass', actor: 'Ms Rahimova' },
  ]);
});

test("a player whose name is the admin's login gains nothing", async () => {
  const { api, name } = await enrol(app, ADMIN.ADMIN_LOGIN);
  await api.get('/admin/session').expect(401);
  await api.get('/classes').expect(403);
  await app.api.post('/admin/session').send({ login: name, password: PASSWORD }).expect(401);
  await app.api.post('/admin/session').send(ADMIN_SIGN_IN).expect(201);
});

test('an account is an admin by either sign-in, until it is blocked or loses the role', async () => {
  const admin = await asAdmin(app);
  const head = await enrolTeacher(app, 'admin');
  const panel = withCookie(
    app,
    cookieOf(
      await app.api
        .post('/admin/session')
        .send({ login: head.name, password: PASSWORD })
        .expect(201),
    ),
  );
  const expectBoth = async (status: number) => {
    for (const api of [head.api, panel]) await api.get('/admin/players').expect(status);
  };
  await expectBoth(200);
  expect((await panel.delete(`/admin/teachers/${head.id}`).expect(409)).body.code).toBe('own_role');
  await admin.put(`/admin/players/${head.id}/blocked`).send({ blocked: true }).expect(204);
  await expectBoth(401);
  await admin.put(`/admin/players/${head.id}/blocked`).send({ blocked: false }).expect(204);
  await admin.put(`/admin/teachers/${head.id}`).send({ role: 'teacher' }).expect(204);
  await expectBoth(401);
});

test("signing out of the panel ends an admin's own session too", async () => {
  const { api } = await enrolTeacher(app, 'admin');
  await api.delete('/admin/session').expect(204);
  await api.get('/admin/session').expect(401);
});

test("a browser sends the admin's cookie to the routes of classes", async () => {
  const cookies = (await app.api.post('/admin/session').send(ADMIN_SIGN_IN))
    .get('Set-Cookie')
    .join();
  expect(cookies).toContain('Path=/module_c/api/classes');
});

test('a pupil with a card cannot be given a role, which their teacher could take over', async () => {
  const [pupil] = await (await newClass(app)).addPupils('Ali');
  expect(
    (
      await (
        await asAdmin(app)
      )
        .put(`/admin/teachers/${pupil.id}`)
        .send({ role: 'admin' })
        .expect(409)
    ).body.code,
  ).toBe('has_card');
});

test('the printed link makes one admin, once, and the command recovers that admin', async () => {
  const first = await startServer(database.env);
  const token = /classes\/set-up#(\S+)/.exec(await first.printed('API docs'))[1];
  const create = (fields: object) =>
    first.api.post('/first-admin').send({ token, password: PASSWORD, ...fields });
  await create({ name: 'head', token: 'guess' }).expect(403);
  await create({ name: 'head', password: 'short' }).expect(400);
  const answers = await Promise.all(['head', 'deputy'].map((name) => create({ name })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 403]);
  const made = answers.find(({ ok }) => ok);
  await withCookie(first, cookieOf(made))
    .get('/admin/teachers')
    .expect(200, [{ id: made.body.id, name: made.body.name, role: 'admin' }]);
  await first.stop();

  const { stdout } = await command(database.env, 'admin', 'reset');
  const [, name, password] = /^Name: +(.+)\nPassword: (.+)\n$/.exec(stdout);
  const second = await startServer(database.env);
  expect(await second.printed('API docs')).not.toContain('set-up');
  await withCookie(second, cookieOf(made)).get('/admin/teachers').expect(401);
  expect(
    (await second.api.post('/session').send({ name, password }).expect(201)).body,
  ).toMatchObject({ id: made.body.id, role: 'admin' });
  await second.api.post('/accounts').send({ name: 'pupil', password: PASSWORD }).expect(201);
  expect(await command(database.env, 'admin', 'reset', 'pupil')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not an admin'),
  });
});
