import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SYNC_LIST_MEGABYTES, MEGABYTE } from '../../formats/sync';
import { type Client, succeeded, textOf } from '../service/client';
import type { Backend } from '../service/rig';
import { badTrials, type Trial } from './bad-bodies';
import { addCourse, COURSE } from './content';
import { goodTrial, mustAccept, ownList } from './good-bodies';
import { type Measurement, type Pupil, reportStalls, type Rig } from './rig';
import { type Route, ROUTES } from './routes';

const CROWD_SIZE = 12;
const SETTLE_MS = 10;
/** No row has it, so a route that deletes finds nothing to delete. */
const NOBODY = { accountId: '0'.repeat(24), courseId: 'none', id: '999999', serial: '999999' };

/** Gives every route the largest bodies that it allows. `BENCH_ROUTES` may hold a pattern for some. */
export function reportBodies(backend: Backend): Promise<void> {
  const pattern = new RegExp(process.env.BENCH_ROUTES ?? '');
  return reportStalls('The largest bodies, and the worst for each route,', backend, async (rig) => {
    const senders = new Senders(rig);
    await addCourse(await senders.admin());
    const routes = ROUTES.filter(({ name }) => pattern.test(name));
    for (const route of routes) rig.measurements.push(await worstOf(route, rig, senders));
    if (pattern.test('GET openapi.json'))
      await rig.recordRequest(rig.stranger(), 'GET', 'openapi.json');
    const crowdName = `${CROWD_SIZE} own lists of ${MAX_SYNC_LIST_MEGABYTES} MB at once`;
    if (pattern.test(crowdName)) await sendCrowd(crowdName, rig);
  });
}

/** Signs in again whenever a route has signed its sender out. */
class Senders {
  /** These are the ids of what the last well-formed POST to each address has made. */
  readonly made = new Map<string, object>();
  private adminClient?: Client;
  private knownPupil?: Pupil;

  constructor(private readonly rig: Rig) {}

  async admin(): Promise<Client> {
    const answer = await this.adminClient?.exchange('GET', 'admin/journal?limit=1');
    if (answer?.status !== 200) this.adminClient = await this.rig.admin();
    return this.adminClient!;
  }

  async pupil(): Promise<Pupil> {
    const known = this.knownPupil;
    const answer = await known?.client.exchange('GET', `accounts/${known.id}/lists`);
    if (answer?.status !== 200) this.knownPupil = await this.rig.pupil();
    return this.knownPupil!;
  }

  /** Gives a sender whom the route lets in, and an address with ids that exist where that matters. */
  async forRoute({ access, method, path }: Route): Promise<{ client: Client; address: string }> {
    const ids: Partial<Record<string, string | number>> = { ...NOBODY, digest: '0'.repeat(64) };
    if (method !== 'DELETE') {
      Object.assign(ids, this.made.get(path.replace(/\/{\w+}$/, '')), { courseId: COURSE });
    }
    let client = access === 'admin' ? await this.admin() : this.rig.stranger();
    if (access === 'owner' || access === 'player') {
      const pupil = await this.pupil();
      client = pupil.client;
      Object.assign(ids, { accountId: pupil.id, id: 1 });
    }
    return {
      client,
      address: path.replace(/{(\w+)}/g, (_, name: string) => String(ids[name] ?? 1)),
    };
  }
}

/** A read's longest wait and the longest hold may come from different trials. */
async function worstOf(route: Route, rig: Rig, senders: Senders): Promise<Measurement> {
  const good = goodTrial(route);
  const accepted = await measureTrials(route, [good], rig, senders);
  const bad = badTrials(route);
  // Small trials are over too soon to be measured one by one.
  const groups = route.isLarge ? bad.map((trial) => [trial]) : [bad];
  const all = [accepted];
  for (const group of groups) all.push(await measureTrials(route, group, rig, senders));
  const worst = all.reduce((a, b) => (b.longestReadMs > a.longestReadMs ? b : a));
  const dearest = all.reduce((a, b) => (b.longestHoldMs > a.longestHoldMs ? b : a));
  const slowest = all.reduce((a, b) => (b.ms > a.ms ? b : a));
  const outcome = [...new Set([accepted, worst, dearest, slowest].map((one) => one.outcome))];
  return {
    ...worst,
    outcome: outcome.join('; '),
    ms: slowest.ms,
    cpuMs: slowest.cpuMs,
    longestHoldMs: dearest.longestHoldMs,
  };
}

async function measureTrials(
  route: Route,
  trials: readonly Trial[],
  rig: Rig,
  senders: Senders,
): Promise<Measurement> {
  const bodies = await Promise.all(trials.map(async ({ body }) => body?.()));
  // Making a body may take seconds, and the connections that closed meanwhile must be noticed.
  await sleep(SETTLE_MS);
  const first = await senders.forRoute(route);
  return rig.measure(route.name, async () => {
    const statuses = new Set<number>();
    for (const [index, { name, query = '', headers }] of trials.entries()) {
      const { client, address } = index === 0 ? first : await senders.forRoute(route);
      const answer = await client.exchange(
        route.method,
        `${address}?${query}`,
        bodies[index],
        headers,
      );
      statuses.add(answer.status);
      if (answer.status >= 500) succeeded(answer, `${route.name} with ${name}`);
      if (name === 'well-formed' && mustAccept(route)) succeeded(answer, route.name);
      if (name === 'well-formed' && answer.status === 201) {
        senders.made.set(route.path, JSON.parse(textOf(answer)) as object);
      }
    }
    return `${trials.length === 1 ? trials[0]!.name : 'others'} ${[...statuses].sort().join('/')}`;
  });
}

async function sendCrowd(name: string, rig: Rig): Promise<void> {
  const pupils = await Promise.all(Array.from({ length: CROWD_SIZE }, () => rig.pupil()));
  const body = Buffer.from(JSON.stringify(ownList('1', MAX_SYNC_LIST_MEGABYTES * MEGABYTE)));
  await rig.record(name, async () => {
    const send = async ({ id, client }: Pupil): Promise<unknown> =>
      succeeded(await client.exchange('PUT', `accounts/${id}/lists/1`, body), name);
    await Promise.all(pupils.map(send));
    return 'all stored';
  });
}
