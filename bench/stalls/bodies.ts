import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SYNC_LIST_MEGABYTES, MEGABYTE } from '../../formats/sync';
import { addClass, addTeacher, pupilNames, TEACHER } from '../classes/school';
import type { Backend } from '../service/backends';
import { type Client, requireSuccess, textOf } from '../service/client';
import { badTrials, type Trial } from './bad-bodies';
import { addCourse, COURSE } from './content';
import { mustAccept, ownList, wellFormedTrial } from './good-bodies';
import { type Measurement, type Pupil, reportStalls, type StallHarness } from './harness';
import { type Route, ROUTES } from './routes';

const CROWD_SIZE = 12;
const SETTLE_MS = 10;
/** No row has these ids, so a route that deletes finds nothing to delete. */
const MISSING_IDS = { accountId: '0'.repeat(24), courseId: 'none', id: '999999', serial: '999999' };

/**
 * Sends every route the largest bodies that it allows. If `BENCH_ROUTES` holds a regular
 * expression, only the routes that match it are measured.
 */
export function reportBodies(backend: Backend): Promise<void> {
  const pattern = new RegExp(process.env.BENCH_ROUTES ?? '');
  return reportStalls(
    'The largest bodies, and the worst for each route,',
    backend,
    async (harness) => {
      const senders = new Senders(harness);
      await addCourse(await senders.admin());
      const routes = ROUTES.filter(({ name }) => pattern.test(name));
      for (const route of routes) harness.measurements.push(await worstOf(route, harness, senders));
      if (pattern.test('GET openapi.json')) {
        await harness.recordRequest(harness.newGuest(), 'GET', 'openapi.json');
      }
      const crowdName = `${CROWD_SIZE} own lists of ${MAX_SYNC_LIST_MEGABYTES} MB at once`;
      if (pattern.test(crowdName)) await sendCrowd(crowdName, harness);
    },
  );
}

/** A teacher's classes are limited, so the trials change teachers. */
const CLASSES_PER_TEACHER = 100;

/** This class provides signed-in clients. It signs in again whenever a route has signed one out. */
class Senders {
  private classCount = 0;
  /**
   * For each path, this holds the answer to the last well-formed POST, with the ids that it
   * created.
   */
  readonly created = new Map<string, object>();
  private adminClient?: Client;
  private knownPupil?: Pupil;
  private knownTeacher?: Client;

  constructor(private readonly harness: StallHarness) {}

  async admin(): Promise<Client> {
    const answer = await this.adminClient?.sendRaw('GET', 'admin/journal?limit=1');
    if (answer?.status !== 200) this.adminClient = await this.harness.admin();
    return this.adminClient!;
  }

  async pupil(): Promise<Pupil> {
    const known = this.knownPupil;
    const answer = await known?.client.sendRaw('GET', `accounts/${known.id}/lists`);
    if (answer?.status !== 200) this.knownPupil = await this.harness.pupil();
    return this.knownPupil!;
  }

  /** Gives a client that may use the route, and a URL with ids that exist where that matters. */
  async forRoute({ access, method, path }: Route): Promise<{ client: Client; url: string }> {
    const ids: Partial<Record<string, string | number>> = {
      ...MISSING_IDS,
      digest: '0'.repeat(64),
    };
    if (method !== 'DELETE') {
      Object.assign(ids, this.created.get(path.replace(/\/{\w+}$/, '')), { courseId: COURSE });
    }
    let client = access === 'admin' ? await this.admin() : this.harness.newGuest();
    if (access.includes('teacher')) {
      if (this.classCount++ % CLASSES_PER_TEACHER === 0)
        this.knownTeacher = await addTeacher(client, {
          ...TEACHER,
          name: `Teacher ${this.classCount}`,
        });
      client = this.knownTeacher!;
      // Each trial gets a new class, because some routes archive or delete theirs.
      const { id, path: classPath } = await addClass(client, pupilNames(1));
      const list = await client.post<{ id: number }>(`${classPath}/lists`, {
        name: `List ${id}`,
        words: [{ word: 'cat' }],
      });
      Object.assign(ids, { classId: id, listId: list.body.id });
    }
    if (access === 'owner' || access === 'player') {
      const pupil = await this.pupil();
      client = pupil.client;
      Object.assign(ids, { accountId: pupil.id, id: 1 });
    }
    return {
      client,
      url: path.replace(/{(\w+)}/g, (_, name: string) => String(ids[name] ?? 1)),
    };
  }
}

/** Gives the worst figures over all of a route's trials. Each may come from a different trial. */
async function worstOf(
  route: Route,
  harness: StallHarness,
  senders: Senders,
): Promise<Measurement> {
  const good = wellFormedTrial(route);
  const accepted = await measureTrials(route, [good], harness, senders);
  const bad = badTrials(route);
  // Small trials are over too soon to be measured one by one.
  const groups = route.isLarge ? bad.map((trial) => [trial]) : [bad];
  const all = [accepted];
  for (const group of groups) all.push(await measureTrials(route, group, harness, senders));
  const worst = all.reduce((a, b) => (b.longestReadMs > a.longestReadMs ? b : a));
  const longestHold = all.reduce((a, b) => (b.longestHoldMs > a.longestHoldMs ? b : a));
  const slowest = all.reduce((a, b) => (b.ms > a.ms ? b : a));
  const outcome = [
    ...new Set([accepted, worst, longestHold, slowest].map((measurement) => measurement.outcome)),
  ];
  return {
    ...worst,
    outcome: outcome.join('; '),
    ms: slowest.ms,
    cpuMs: slowest.cpuMs,
    longestHoldMs: longestHold.longestHoldMs,
  };
}

async function measureTrials(
  route: Route,
  trials: readonly Trial[],
  harness: StallHarness,
  senders: Senders,
): Promise<Measurement> {
  const bodies = await Promise.all(trials.map(async ({ body }) => body?.()));
  // Making a body may take seconds. This pause lets Node notice connections that closed meanwhile.
  await sleep(SETTLE_MS);
  const first = await senders.forRoute(route);
  return harness.measure(route.name, async () => {
    const statuses = new Set<number>();
    for (const [index, { name, query = '', headers }] of trials.entries()) {
      const { client, url } = index === 0 ? first : await senders.forRoute(route);
      const answer = await client.sendRaw(route.method, `${url}?${query}`, bodies[index], headers);
      statuses.add(answer.status);
      if (answer.status >= 500) requireSuccess(answer, `${route.name} with ${name}`);
      if (name === 'well-formed' && mustAccept(route)) requireSuccess(answer, route.name);
      if (name === 'well-formed' && answer.status === 201) {
        senders.created.set(route.path, JSON.parse(textOf(answer)) as object);
      }
    }
    return `${trials.length === 1 ? trials[0]!.name : 'others'} ${[...statuses].sort().join('/')}`;
  });
}

async function sendCrowd(name: string, harness: StallHarness): Promise<void> {
  const pupils = await Promise.all(Array.from({ length: CROWD_SIZE }, () => harness.pupil()));
  const body = Buffer.from(JSON.stringify(ownList('1', MAX_SYNC_LIST_MEGABYTES * MEGABYTE)));
  await harness.record(name, async () => {
    const send = async ({ id, client }: Pupil): Promise<unknown> =>
      requireSuccess(await client.sendRaw('PUT', `accounts/${id}/lists/1`, body), name);
    await Promise.all(pupils.map(send));
    return 'all stored';
  });
}
