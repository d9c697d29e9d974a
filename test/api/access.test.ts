import { Controller, Get } from '@nestjs/common';
import { Account } from '../../api/accounts/account.entity';
import { JournalEntry } from '../../api/admin/journal-entry.entity';
import { ADMIN, adminCookie, asAdmin, enrol, type Member, withCookie } from '../support/accounts';
import { useApp } from '../support/app';
import { contents } from '../support/database';
import { type Route, ROUTES, routesOf, sampleOf, send } from '../support/routes';

@Controller('newcomer')
class NewcomerController {
  @Get()
  read() {
    return 'secret';
  }
}

const app = useApp({ ...ADMIN, RATE_LIMIT: 'off' }, [NewcomerController]);

/** Opening a route to everybody takes a line here too. */
const PUBLIC = [
  'get /health',
  'get /clock',
  'get /words',
  'get /offline-words',
  'get /class-lists',
  'get /class-lists/{id}',
  'post /runs',
  'get /rankings',
  'post /rankings',
  'get /rankings/{id}/replay',
  'get /crush/features',
  'get /crush/look-up',
  'post /accounts',
  'post /session',
  'delete /session',
  'get /courses',
  'get /courses/{courseId}',
  'get /pictures/{digest}',
  'post /courses/{courseId}/answers',
  'post /courses/{courseId}/reports',
  'post /admin/session',
  'delete /admin/session',
  'get /session/status',
  'post /session/resume',
  'get /accounts/deleted',
  'get /dailies',
];

const VISITORS = ['signed out', 'another player', 'blocked', 'admin', 'player'] as const;
type Visitor = (typeof VISITORS)[number];

/** Whoever is not named is let in. */
const REFUSALS: Record<string, Partial<Record<Visitor, string>>> = {
  public: {},
  player: { 'signed out': '401 signed_out', blocked: '403 blocked', admin: '401 signed_out' },
  owner: {
    'signed out': '401 signed_out',
    'another player': '403 other_account',
    blocked: '403 blocked',
    admin: '401 signed_out',
  },
  admin: {
    'signed out': '401 signed_out',
    'another player': '401 signed_out',
    blocked: '401 signed_out',
    player: '401 signed_out',
  },
};

function expectDeclared({ name, path, access }: Route) {
  const byAddress = path.startsWith('/admin/')
    ? 'admin'
    : path.includes('{accountId}')
      ? 'owner'
      : 'player';
  expect({ name, access }).toEqual({ name, access: PUBLIC.includes(name) ? 'public' : byAddress });
}

/** Whatever token they hold, they offer it as both cookies. */
async function clientOf(visitor: Visitor, player: Member) {
  if (visitor === 'signed out') return app.api;
  const holder = visitor === 'another player' ? await enrol(app) : player;
  const [, token] = (visitor === 'admin' ? await adminCookie(app) : holder.cookie).split('=');
  return withCookie(app, `cybertyper_player=${token}; cybertyper_admin=${token}`);
}

async function prepare(route: Route, visitor: Visitor) {
  const player = await enrol(app);
  // On a public route a blocked player is a guest, and a guest's request is not about their account.
  const subject = route.access === 'public' ? await enrol(app) : player;
  const fields = await sampleOf(route, { app, admin: await asAdmin(app), player: subject });
  if (visitor === 'blocked') await app.db.manager.update(Account, player.id, { blocked: true });
  const api = await clientOf(visitor, player);
  return () => send(api, route, fields);
}

describe.each(ROUTES)('$name', (route) => {
  test('says who may use it, lets just them in, and changes nothing for the others', async () => {
    expectDeclared(route);
    for (const visitor of VISITORS) {
      const request = await prepare(route, visitor);
      const refusal = REFUSALS[route.access][visitor];
      const before = refusal && route.method !== 'get' && (await contents(app.db));
      const { status, body } = await request();
      const answer = status < 300 ? undefined : `${status} ${body.code}`;
      expect({ visitor, answer }).toEqual({ visitor, answer: refusal });
      if (before) expect(await contents(app.db)).toEqual(before);
    }
  });

  if (route.method === 'get') return;

  test('is refused to a page of another origin, even with the cookie', async () => {
    const request = await prepare(route, route.access === 'admin' ? 'admin' : 'player');
    const { body } = await request().set('Origin', 'http://127.0.0.1:1').expect(403);
    expect(body.code).toBe('other_origin');
  });

  if (!route.path.startsWith('/admin/')) return;

  test('is written in the journal', async () => {
    const request = await prepare(route, 'admin');
    const before = await app.db.manager.count(JournalEntry);
    expect((await request()).status).toBeLessThan(300);
    expect(await app.db.manager.count(JournalEntry)).toBe(before + 1);
  });
});

test('a new route that declares no access fails the walk, and is closed to everybody', async () => {
  const served = routesOf((await app.api.get('/openapi.json')).body);
  const [newcomer, ...others] = served.filter(
    ({ name }) => !ROUTES.some((route) => route.name === name),
  );
  expect([newcomer.name, others]).toEqual(['get /newcomer', []]);
  expect(() => expectDeclared(newcomer)).toThrow('access');
  for (const visitor of VISITORS) {
    await send(await clientOf(visitor, await enrol(app)), newcomer, {}).expect(403);
  }
});

test.each([
  [{}, 204],
  [{ Host: 'school.test:3000', Origin: 'http://school.test:3000' }, 204],
  [{ Host: 'school.test:3000', Origin: 'http://school.test:8080' }, 403],
  [{ Host: 'school.test', Origin: 'http://games.school.test' }, 403],
  [{ Origin: 'null' }, 403],
  [{ Origin: 'https://school.test', 'Sec-Fetch-Site': 'same-origin' }, 204],
  [{ 'Sec-Fetch-Site': 'same-site' }, 403],
  [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
])('a change with the headers %j gets %i', async (headers, status) => {
  await app.api.delete('/session').set(headers).expect(status);
});

test('no page of another origin is given leave to read an answer', async () => {
  const { api } = await enrol(app);
  const { headers } = await api.get('/session').set('Origin', 'http://other.test').expect(200);
  expect(Object.keys(headers).join()).not.toContain('access-control');
});
