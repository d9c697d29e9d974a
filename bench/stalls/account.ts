import type { ProgressEvent } from '../../engine/progress/event';
import { MAX_ACCOUNT_MEGABYTES, takeBatch } from '../../formats/sync';
import { playedRuns } from '../samples';
import { succeeded, textOf } from '../service/client';
import type { Backend } from '../service/rig';
import { BANK } from './content';
import { type Pupil, reportStalls, type Rig } from './rig';

/** Each kind has more events than an account has room for. */
const RUN_COUNT = 60_000;
const UNUSUAL_COUNT = 200;
const OBJECTS_PER_UNUSUAL_EVENT = 150_000;

/** One account is filled with runs, and one with events that are small as text and large in memory. */
export function reportAccount(backend: Backend): Promise<void> {
  return reportStalls(`Accounts with ${MAX_ACCOUNT_MEGABYTES} MB`, backend, async (rig) => {
    const runs = playedRuns(BANK, RUN_COUNT);
    await tryAccount(rig, 'runs', runs);
    const filling = Array.from({ length: OBJECTS_PER_UNUSUAL_EVENT }, () => ({}));
    const unusual = runs.slice(0, UNUSUAL_COUNT).map((run) => ({ ...run, filling }));
    await tryAccount(rig, 'unusual events', unusual, 4);
  });
}

async function tryAccount(
  rig: Rig,
  kind: string,
  events: readonly ProgressEvent[],
  batchLength = events.length,
): Promise<void> {
  const admin = await rig.admin();
  const pupil = await rig.pupil();
  const open = async (): Promise<string> =>
    String((await admin.get(`admin/players/${pupil.id}/progress`)).status);
  await rig.record(`Filling one with ${kind}`, () => fill(pupil, events, batchLength));
  await rig.record('The admin opens it', open);
  await rig.record('The admin opens it again', open);
  await rig.record('A new device fetches it', () => fetchAll(pupil));
  await rig.record('The admin deletes it', async () => {
    const answer = await admin.exchange('DELETE', `admin/players/${pupil.id}`);
    return String(succeeded(answer, 'Deleting').status);
  });
}

async function fill(
  { id, client }: Pupil,
  events: readonly ProgressEvent[],
  batchLength: number,
): Promise<string> {
  let sentCount = 0;
  while (sentCount < events.length) {
    const batch = takeBatch(events.slice(sentCount, sentCount + batchLength));
    const body = JSON.stringify({ events: batch });
    const answer = await client.exchange('POST', `accounts/${id}/events`, body);
    if (textOf(answer).includes('account_full')) return `full at ${sentCount} events`;
    succeeded(answer, 'Sending events');
    sentCount += batch.length;
  }
  throw new Error('The account did not fill.');
}

async function fetchAll({ id, client }: Pupil): Promise<string> {
  let query = '';
  for (let pageCount = 1; ; pageCount++) {
    const path = `accounts/${id}/events${query}`;
    const { body } = await client.get<{ cursor: string; more: boolean }>(path);
    if (!body.more) return `${pageCount} pages`;
    query = `?cursor=${body.cursor}`;
  }
}
