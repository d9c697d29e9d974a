import fc from 'fast-check';
import openapi from '../../api/openapi.json';
import { useApp } from '../support/app';
import { playRun, rankRun } from '../support/runs';

const app = useApp({ RATE_LIMIT: 'off' });
const HANG_MS = 20_000;

const ROUTES = Object.entries(openapi.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    method,
    path: path.replace('/module_c/api', ''),
    parameters: operation.parameters.map(({ name }) => name),
  })),
);

/** What each route would take. The fuzzer spoils one part, so that it gets past the first check. */
async function goodRequests(): Promise<Record<string, object>> {
  const run = { playerName: 'ace', mode: 'classic', level: 1, rulesVersion: 1 };
  const { deck } = (await app.api.post('/runs').send(run)).body;
  return {
    'get /health': {},
    'get /words': { level: 1, deck },
    'get /offline-words': {},
    'post /runs': run,
    'get /rankings': { best: true },
    'post /rankings': await playRun(app.api),
    'get /rankings/{id}/replay': { id: (await rankRun(app)).id },
  };
}

const ODD_KEYS = ['constructor', '__proto__', 'toString', 'length', 'id', 'log'];
const text = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.integer().map(String),
  fc.constantFrom(
    '',
    '1',
    'true',
    'day',
    'week',
    'daily',
    '2026-03-04',
    '9'.repeat(30),
    '\0',
    '%',
    "'",
    '?',
    ':level',
    '\\',
  ),
);
const value = fc.oneof(
  text,
  fc.jsonValue(),
  fc.string({ unit: fc.constantFrom('\ud83d', '\ude00', 'a', '\0') }),
  fc.dictionary(fc.constantFrom(...ODD_KEYS), fc.jsonValue({ maxDepth: 1 })),
);

function send({ method, path }, fields: Record<string, unknown>, rawQuery = '') {
  const address = path.replace('{id}', () => encodeURIComponent(String(fields.id)));
  const request = app.api[method](`${address}?${rawQuery}`).timeout(HANG_MS);
  return method === 'get'
    ? request.query(fields)
    : request.type('json').send(JSON.stringify(fields));
}

function expectAnswer({ status, body }) {
  expect(status).toBeLessThan(500);
  if (status >= 400) {
    expect(body).toMatchObject({
      statusCode: status,
      code: expect.any(String),
      message: expect.any(String),
    });
  }
}

test.each(ROUTES)('no request to $method $path gives a server error or hangs', async (route) => {
  const good = (await goodRequests())[`${route.method} ${route.path}`];
  expect(good).toBeDefined();
  const key = fc.constantFrom(...Object.keys(good), ...route.parameters, ...ODD_KEYS);
  const content = route.method === 'get' ? fc.oneof(text, fc.array(text)) : value;
  const query = fc.oneof(fc.constant(''), fc.stringMatching(/^[a-z%[\]=&\dEF]*$/));
  await fc.assert(
    fc.asyncProperty(key, content, query, async (field, spoilt, rawQuery) => {
      expectAnswer(await send(route, { ...good, [field]: spoilt }, rawQuery));
    }),
    { numRuns: Object.keys(good).length === 0 ? 20 : 200 },
  );
});

test('no damage to a log gives a server error, or a row with another score', async () => {
  const honest = await playRun(app.api, { seconds: 10 });
  app.clock.advance(10_000);
  const { id, log } = honest.run;
  const damaged = fc
    .tuple(fc.nat(log.length), fc.nat(4), fc.stringMatching(/^[\w-]{0,4}$/))
    .map(([at, cut, put]) => log.slice(0, at) + put + log.slice(at + cut));
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged, value), async (forged) => {
      const body = { ...honest, score: honest.score + 100_000, run: { id, log: forged } };
      expect([400, 422]).toContain((await app.api.post('/rankings').send(body)).status);
    }),
    { numRuns: 200 },
  );
  await app.api.post('/rankings').send(honest).expect(201);
});

test('no bytes, under any content type or encoding, give a server error', async () => {
  const type = fc.constantFrom(
    'application/json',
    'application/json; charset=utf-16',
    'application/json; charset=',
    'json',
    'text/plain',
  );
  const encoding = fc.constantFrom('identity', 'gzip', 'br', 'deflate', 'zip');
  const path = fc.constantFrom(...ROUTES.map((route) => route.path.replace('{id}', '1')));
  await fc.assert(
    fc.asyncProperty(
      path,
      type,
      encoding,
      fc.uint8Array(),
      async (to, contentType, contentEncoding, bytes) => {
        const headers = { 'Content-Type': contentType, 'Content-Encoding': contentEncoding };
        const answer = await fetch(`${app.url}api${to}`, {
          method: 'POST',
          headers,
          body: bytes,
          signal: AbortSignal.timeout(HANG_MS),
        });
        expectAnswer({ status: answer.status, body: await answer.json() });
      },
    ),
    { numRuns: 150 },
  );
});
