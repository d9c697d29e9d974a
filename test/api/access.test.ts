// These tests call every route in the OpenAPI document as each kind of visitor, and check who is
// allowed to use it.
import { Controller, Get } from '@nestjs/common';
import { Account } from '../../api/accounts/account.entity';
import { SignIn } from '../../api/accounts/sign-in.entity';
import { JournalEntry } from '../../api/admin/journal-entry.entity';
import { Session } from '../../api/auth/session.entity';
import { SharedWordList } from '../../api/class-lists/shared-word-list.entity';
import { SchoolClass } from '../../api/classes/tables/school-class.entity';
import { ADMIN, adminCookie, enrol, type TestPlayer, withCookie } from '../support/accounts';
import { useApp } from '../support/app';
import { readAllRows } from '../support/database';
import { smallBank } from '../support/files';
import {
  ALL_ROUTES_SETTINGS,
  MODULE_GUARDS,
  MODULE_PUBLIC_ROUTES,
  newScene,
} from '../support/modules';
import { type Route, routesOf } from '../support/openapi';
import { permittedClient, ROUTES, sampleOf, send } from '../support/routes';

@Controller('newcomer')
class NewcomerController {
  @Get()
  read() {
    return 'secret';
  }
}

const app = useApp(
  { ...smallBank(), ...ALL_ROUTES_SETTINGS },
  { controllers: [NewcomerController] },
);

// Every table is read before and after each refusal, so the tables are kept short.
afterEach(async () => {
  await app.waitForListeners();
  for (const entity of [SchoolClass, SharedWordList, Account, Session, SignIn, JournalEntry])
    await app.db.manager.deleteAll(entity);
});

/** These are the platform's own public routes, and those that the modules declare. */
const PUBLIC = ['get /health', 'get /clock', ...MODULE_PUBLIC_ROUTES];

const VISITORS = ['signed out', 'another player', 'blocked', 'admin', 'player'] as const;
/** A `permitted` visitor is one whom a module's own guard accepts. */
type Visitor = (typeof VISITORS)[number] | 'permitted';

/** For each kind of access, this lists the visitors who are refused. All others are accepted. */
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

function refusalOf({ access, name }: Route, visitor: Visitor) {
  if (access in REFUSALS) return REFUSALS[access][visitor];
  const { refusal } = MODULE_GUARDS[access];
  if (visitor === 'permitted') return undefined;
  return typeof refusal === 'string' ? refusal : refusal(name)[visitor];
}

const DECORATORS = {
  public: '@Public()',
  player: '@PlayerOnly()',
  owner: '@OwnerOnly()',
  admin: '@AdminOnly()',
};

/** Who may use a route follows from its address, unless its module's samples say otherwise. */
function expectedAccess({ name, path }: Route) {
  if (PUBLIC.includes(name)) return 'public';
  if (path.startsWith('/admin/')) return 'admin';
  const guarded = Object.entries(MODULE_GUARDS).find(([, { routes }]) => routes.includes(name));
  return guarded?.[0] ?? (path.includes('{accountId}') ? 'owner' : 'player');
}

function checkDeclared(route: Route) {
  const { name, access } = route;
  const expected = expectedAccess(route);
  if (access === expected) return;
  const decorator = DECORATORS[expected] ?? `Guarded('${expected}', ...)`;
  const declaration =
    access === 'public'
      ? `add '${name}' to publicRoutes`
      : `add ${access}: { routes: ['${name}'], headers, refusal } to guards`;
  const isDeclarable = access === 'public' || (access !== undefined && !(access in DECORATORS));
  throw new Error(
    `"${name}" has ${access ? `the access "${access}"` : 'no access'}, where "${expected}" is expected. ` +
      `Mark it ${decorator} and run npm run openapi` +
      (isDeclarable ? `, or ${declaration} in its module's *.samples.ts.` : '.'),
  );
}

/** Gives a visitor's client, which sends its token as both the player's and the admin's cookie. */
async function clientOf(visitor: Visitor, player: TestPlayer) {
  if (visitor === 'signed out') return app.api;
  const holder = visitor === 'another player' ? await enrol(app) : player;
  const [, token] = (visitor === 'admin' ? await adminCookie(app) : holder.cookie).split('=');
  return withCookie(app, `cybertyper_player=${token}; cybertyper_admin=${token}`);
}

async function prepare(route: Route, visitor: Visitor) {
  const scene = await newScene(app);
  // A public route treats a blocked player as a guest, so the request is about another account.
  const player = route.access === 'public' ? await enrol(app) : scene.player;
  const fields = await sampleOf(route, scene);
  if (visitor === 'blocked') await app.db.manager.update(Account, player.id, { blocked: true });
  const api = await (visitor === 'permitted'
    ? permittedClient(route, scene)
    : clientOf(visitor, player));
  return () => send(api, route, fields);
}

function explain({ name }: Route, visitor: Visitor, answer: string, refusal?: string) {
  const got = `"${name}" answered ${answer} to the visitor "${visitor}"`;
  return refusal
    ? `${got}, who should get ${refusal}. Mend its guard.`
    : `${got}, who should be let in. Make its sample a request that succeeds for a new player, however often it is sent.`;
}

describe.each(ROUTES)('$name', (route) => {
  const hasOwnGuard = !(route.access in DECORATORS);

  test('declares its access, accepts only those visitors, and changes nothing for the others', async () => {
    checkDeclared(route);
    for (const visitor of hasOwnGuard ? [...VISITORS, 'permitted' as const] : VISITORS) {
      const request = await prepare(route, visitor);
      const refusal = refusalOf(route, visitor);
      const before = refusal && route.method !== 'get' && (await readAllRows(app.db));
      const { status, body } = await request();
      const answer = status < 300 ? undefined : `${status} ${body.code}`;
      if (answer !== refusal) throw new Error(explain(route, visitor, answer ?? status, refusal));
      if (before) expect(await readAllRows(app.db)).toEqual(before);
    }
  });

  if (route.method === 'get') return;

  test('is refused to a page of another origin, even with the cookie', async () => {
    const sender = route.access === 'admin' ? 'admin' : 'player';
    const request = await prepare(route, hasOwnGuard ? 'permitted' : sender);
    const { body } = await request().set('Origin', 'http://127.0.0.1:1').expect(403);
    expect(body.code).toBe('other_origin');
  });

  if (!route.path.startsWith('/admin/')) return;

  test('is recorded in the journal, with who did it', async () => {
    const request = await prepare(route, 'admin');
    const before = await app.db.manager.countBy(JournalEntry, { actor: ADMIN.ADMIN_LOGIN });
    expect((await request()).status).toBeLessThan(300);
    const added =
      (await app.db.manager.countBy(JournalEntry, { actor: ADMIN.ADMIN_LOGIN })) - before;
    if (added === 1) return;
    throw new Error(`"${route.name}" wrote ${added} entries. Have it call Journal.note once.`);
  });
});

async function servedRoutes() {
  return routesOf((await app.api.get('/openapi.json')).body);
}

test('the OpenAPI file has every route that is served (if not, run npm run openapi)', async () => {
  const served = (await servedRoutes()).filter(({ name }) => name !== 'get /newcomer');
  expect(ROUTES).toEqual(served);
});

test('a new route that declares no access fails the check, and is closed to everybody', async () => {
  const newcomer = (await servedRoutes()).find(({ name }) => name === 'get /newcomer');
  expect(() => checkDeclared(newcomer)).toThrow('Mark it @PlayerOnly()');
  expect(() => checkDeclared({ ...newcomer, access: 'public' })).toThrow(
    "add 'get /newcomer' to publicRoutes",
  );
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

test('a page of another origin may read only the health check', async () => {
  const { api } = await enrol(app);
  const { headers } = await api.get('/session').set('Origin', 'http://other.test').expect(200);
  expect(Object.keys(headers).join()).not.toContain('access-control');
  await app.api.get('/health').expect('Access-Control-Allow-Origin', '*');
});
