import supertest from 'supertest';
import { routesOf } from '../support/openapi';
import { useServer } from '../support/server';

const server = useServer();

test('the server is healthy', async () => {
  const { body } = await server.api.get('/health').expect(200);
  expect(body.status).toBe('ok');
});

test('/ leads to the page, which comes with its script and its security headers', async () => {
  const site = supertest(new URL(server.url).origin);
  await site.get('/').expect(302).expect('Location', '/module_c/');
  const { text } = await site
    .get('/module_c/')
    .expect(200)
    .expect('Content-Security-Policy', /script-src 'self'/);
  expect(text).toContain('<title>CyberTyper 2026</title>');
  await site
    .get(/src="([^"]+)"/.exec(text)[1])
    .expect(200)
    .expect('Content-Type', /javascript/);
});

test.each([1, 2, 3])(
  'level %i deals distinct words, uncached, and none that is excluded',
  async (level) => {
    const { body } = await server.api
      .get('/words')
      .query({ level })
      .expect(200)
      .expect('Cache-Control', 'no-store');
    const exclude = body.map(({ word }) => word);
    expect(new Set(exclude).size).toBe(body.length);
    expect(body.filter((word) => word.level !== level || !Number.isInteger(word.points))).toEqual(
      [],
    );
    const { body: others } = await server.api
      .get('/words')
      .query({ level, count: 1000, exclude })
      .expect(200);
    expect(others.filter(({ word }) => exclude.includes(word))).toEqual([]);
  },
);

test('the Global TOP 5 is in order', async () => {
  const { body } = await server.api.get('/rankings').expect(200);
  expect(body.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5].slice(0, body.length));
  expect(body).toEqual(body.toSorted((a, b) => b.score - a.score || b.maxCombo - a.maxCombo));
});

test('a bad request is refused in the usual shape, and its field is named', async () => {
  const { body } = await server.api.get('/words?level=4').expect(400);
  expect(body).toMatchObject({ statusCode: 400, code: 'invalid_field', field: 'level' });
  const { body: other } = await server.api.post('/rankings').type('json').send('{').expect(400);
  expect(other.code).toBe('invalid_body');
});

test('every open course can be fetched', async () => {
  const { body: courses } = await server.api.get('/courses').expect(200);
  for (const { id } of courses) {
    const { body } = await server.api.get(`/courses/${id}`).expect(200);
    expect(body.id).toBe(id);
  }
});

test('every route that is not public refuses a visitor who has not signed in', async () => {
  const routes = routesOf((await server.api.get('/openapi.json').expect(200)).body);
  const closed = routes.filter(({ access }) => access !== 'public');
  expect(closed.length).toBeGreaterThan(50);
  for (const { name, method, path } of closed) {
    // Nothing has the id 0, so even a route that had lost its guard would change nothing.
    const { status } = await server.api[method](path.replace(/{\w+}/g, '0'));
    expect([`${name} 401`, `${name} 403`]).toContain(`${name} ${status}`);
  }
});
