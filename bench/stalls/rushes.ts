import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Account } from '../../api/accounts/account.entity';
import { nameKey } from '../../api/names/name-key';
import { questionsOf } from '../samples';
import { type Client, succeeded } from '../service/client';
import type { Backend } from '../service/rig';
import { median, rounded } from '../statistics';
import { addCourse, COURSE, MANAGED_COURSE, QUESTION_COUNT } from './content';
import { PASSWORD, reportStalls, type Rig } from './rig';

const PUPIL_COUNT = 300;

/** They share one address, as a school does. */
export function reportSignInRush(backend: Backend): Promise<void> {
  return reportStalls(`${PUPIL_COUNT} sign in at once`, backend, async (rig) => {
    const names = await enrol(rig);
    const school = rig.stranger();
    await rig.record('Signing in', async () => {
      const results = await Promise.all(names.map((name) => signInAsThePageDoes(school, name)));
      const entered = results.filter(({ isIn }) => isIn);
      const seconds = rounded(median(entered.map(({ ms }) => ms)) / 1000, 1);
      const errors = `${PUPIL_COUNT - entered.length} saw an error`;
      return `${entered.length} got in, after ${seconds} s at the median; ${errors}`;
    });
  });
}

/** They are copies of one real account, because registering each would take as long as the rush. */
async function enrol(rig: Rig): Promise<string[]> {
  const { manager } = rig.dataSource;
  const model = await manager.findOneByOrFail(Account, { id: (await rig.pupil()).id });
  const names = Array.from({ length: PUPIL_COUNT }, (_, index) => `learner ${index}`);
  for (const name of names) {
    const own = { id: randomBytes(12).toString('hex'), name, nameKey: nameKey(name) };
    await manager.insert(Account, Object.assign({}, model, own));
  }
  return names;
}

/** After a `busy` answer the page waits up to twice as long as it says. It shows any other failure. */
async function signInAsThePageDoes(
  client: Client,
  name: string,
): Promise<{ isIn: boolean; ms: number }> {
  const start = performance.now();
  const body = JSON.stringify({ name, password: PASSWORD });
  for (;;) {
    const answer = await client.exchange('POST', 'session', body).catch(() => undefined);
    const waitSeconds = Number(answer?.headers['retry-after']);
    const isBusy = answer?.status === 503 && waitSeconds > 0;
    if (!isBusy) return { isIn: answer?.status === 201, ms: performance.now() - start };
    await sleep(waitSeconds * (1 + Math.random()) * 1000);
  }
}

/** Each round follows an edit, so the course must be put together and compressed anew. */
export function reportCourseRush(backend: Backend): Promise<void> {
  const questions = questionsOf(QUESTION_COUNT + 2);
  return reportStalls(`Opening ${QUESTION_COUNT} questions`, backend, async (rig) => {
    const admin = await rig.admin();
    const school = rig.stranger();
    const importPath = `${MANAGED_COURSE}/questions/import`;
    const open = async (): Promise<number> =>
      succeeded(await school.exchange('GET', `courses/${COURSE}`), 'Opening').bytes.length;
    const round = (what: string, pupilCount: number): Promise<void> =>
      rig.record(what, async () => {
        const [bytes] = await Promise.all(Array.from({ length: pupilCount }, open));
        return `${Math.round(bytes! / 1000)} kB each`;
      });

    await addCourse(admin);
    await admin.post(importPath, questions.splice(0, QUESTION_COUNT));
    await round('The first, who also starts a worker', 1);
    await admin.post(importPath, questions.splice(0, 1));
    await round('One, after an edit', 1);
    await admin.post(importPath, questions.splice(0, 1));
    await round(`${PUPIL_COUNT} at once, after an edit`, PUPIL_COUNT);
    await round(`${PUPIL_COUNT} at once again, which is only sending`, PUPIL_COUNT);
  });
}
