// These tests send random and damaged requests to every route. None may cause a server error.
import fc from 'fast-check';
import { readReplay } from '../../formats/typing/replay';
import { adminCookie, enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { smallBank } from '../support/files';
import { ALL_ROUTES_SETTINGS, newScene } from '../support/modules';
import type { Route } from '../support/openapi';
import { isInAddress, permittedClient, ROUTES, sampleOf, send } from '../support/routes';
import { beginRun, finishRun } from '../support/runs';

const app = useApp({ ...smallBank(), ...ALL_ROUTES_SETTINGS });
const HANG_MS = 20_000;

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

/** Gives the fields of a valid request, and a client that is allowed to send it. */
async function validRequest(route: Route) {
  const scene = await newScene(app);
  return { fields: await sampleOf(route, scene), api: await permittedClient(route, scene) };
}

// Only one field is damaged at a time, so that the request gets past the first check.
test.each(ROUTES)('no request to $name gives a server error or hangs', async (route) => {
  let valid = await validRequest(route);
  const names = [...Object.keys(valid.fields), ...route.parameters.map(({ name }) => name)];
  const damagedField = fc
    .constantFrom(...names, ...ODD_KEYS)
    .chain((name) =>
      fc.tuple(
        fc.constant(name),
        isInAddress(route, name) ? fc.oneof(text, fc.array(text)) : value,
      ),
    );
  const query = fc.oneof(fc.constant(''), fc.stringMatching(/^[a-z%[\]=&\dEF]*$/));
  const isSlow =
    /password$|post \/(accounts|session|session\/card|first-admin|admin\/teachers)$|delete \/accounts\/{accountId}$/.test(
      route.name,
    );
  await fc.assert(
    fc.asyncProperty(damagedField, query, async ([name, content], rawQuery) => {
      const fields = { ...valid.fields, [name]: content };
      const answer = await send(valid.api, route, fields, rawQuery).timeout(HANG_MS);
      expectAnswer(answer);
      if (answer.ok && route.method === 'delete') valid = await validRequest(route);
    }),
    { numRuns: names.length === 0 || isSlow ? 20 : route.access === 'public' ? 120 : 50 },
  );
});

test('a forged log is refused, or its row is just what that log replays to', async () => {
  const play = async () => {
    const honest = finishRun(await beginRun(app.api), { seconds: 10 });
    app.clock.advance(10_000);
    return honest;
  };
  let honest = await play();
  const outcomes = { refused: 0, accepted: 0 };
  const damage = fc
    .tuple(fc.nat(500), fc.nat(4), fc.stringMatching(/^[\w-]{0,4}$/))
    .map(([at, cut, put]) => (log: string) => {
      const start = at % (log.length + 1);
      return log.slice(0, start) + put + log.slice(start + cut);
    });
  const replacement = value.map((other) => () => other);
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: damage, weight: 3 }, replacement), async (forge) => {
      const log = forge(honest.run.log);
      const answer = await app.api
        .post('/rankings')
        .send({ ...honest, run: { ...honest.run, log } });
      if (answer.status !== 201) {
        expect([400, 422]).toContain(answer.status);
        outcomes.refused++;
        return;
      }
      const { text } = await app.api.get(`/rankings/${answer.body.id}/replay`).expect(200);
      const { score, maxCombo, wpm } = readReplay(Buffer.from(text)).result;
      expect(answer.body).toMatchObject({ score, maxCombo, wpm, verified: true });
      expect(answer.body).toMatchObject({ score: honest.score, maxCombo: honest.maxCombo });
      outcomes.accepted++;
      honest = await play();
    }),
    { numRuns: 300 },
  );
  expect(Math.min(outcomes.refused, outcomes.accepted)).toBeGreaterThan(0);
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
  const player = await enrol(app);
  const Cookie = `${player.cookie}; ${await adminCookie(app)}`;
  const posts = ROUTES.filter(({ name }) => name.startsWith('post') && !name.endsWith('password'));
  const path = fc.constantFrom(
    ...posts.map((route) =>
      route.path.replace('{accountId}', player.id).replace('{courseId}', 'driving'),
    ),
  );
  await fc.assert(
    fc.asyncProperty(
      path,
      type,
      encoding,
      fc.uint8Array(),
      async (to, contentType, contentEncoding, bytes) => {
        const headers = {
          Cookie,
          'Content-Type': contentType,
          'Content-Encoding': contentEncoding,
        };
        const answer = await fetch(`${app.url}api${to}`, {
          method: 'POST',
          headers,
          body: bytes,
          signal: AbortSignal.timeout(HANG_MS),
        });
        const text = await answer.text();
        expectAnswer({ status: answer.status, body: answer.ok || JSON.parse(text) });
      },
    ),
    { numRuns: 150 },
  );
});
