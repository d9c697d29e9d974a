import { randomBytes } from 'node:crypto';
import { setInterval } from 'node:timers/promises';
import type { DataSource } from 'typeorm';
import { Run } from '../../api/runs/run.entity';
import { median, percentile, rounded } from '../statistics';
import type { Client } from './client';
import { type Backend, withDatabase, withService } from './rig';
import { playRun } from './runs';

const REPEATS = 9;
const READ_EVERY_MS = 5;
const READS_PER_TURN = 800;
const TURNS = 5;
/** So that the verifier never waits for its next run. */
const SENDERS = 2;

/** Hands in one more run, and says how many milliseconds that took. */
type HandIn = () => Promise<number>;

/** What a long run costs to hand in, and what it costs everybody else. */
export function reportVerifying(backend: Backend): Promise<void> {
  return withDatabase(backend, ({ dataSource, env }) =>
    withService(env, async (client) => {
      const ten = await prepareHandIn(client, dataSource, 10);
      const sixty = await prepareHandIn(client, dataSource, 60);
      await reportCost(backend, ten, sixty);
      await reportReads(backend, client, sixty);
    }),
  );
}

/** Plays one run. Each hand-in is of a copy of it, with an id of its own and issued a day ago. */
async function prepareHandIn(
  client: Client,
  { manager }: DataSource,
  minutes: number,
): Promise<HandIn> {
  const bot = { wpm: 120, errorRate: 0.03, seed: 1 };
  const played = await playRun(client, { playerName: 'ace', level: 3, bot, seconds: minutes * 60 });
  if (played.seconds !== minutes * 60) throw new Error('The bot was beaten.');
  const { body } = played;
  return async (): Promise<number> => {
    const run = await manager.findOneByOrFail(Run, { id: body.run.id });
    const id = randomBytes(16).toString('hex');
    await manager.insert(
      Run,
      Object.assign(run, { id, issuedAt: new Date(Date.now() - 86_400_000) }),
    );
    return (await client.post('rankings', { ...body, run: { ...body.run, id } })).ms;
  };
}

async function reportCost(backend: Backend, ten: HandIn, sixty: HandIn): Promise<void> {
  const coldMs = await ten();
  await sixty();
  const tens: number[] = [];
  const sixties: number[] = [];
  for (let round = 0; round < REPEATS; round++) {
    tens.push(await ten());
    sixties.push(await sixty());
  }
  console.log(`\nHanding in a Level 3 run on ${backend.name} (targets: 2,000 times; 7)`);
  console.table([
    {
      'first, ms': Math.round(coldMs),
      '10 minutes, ms': Math.round(median(tens)),
      'times real time': Math.round(600_000 / median(tens)),
      '60 minutes, ms': Math.round(median(sixties)),
      ratio: rounded(median(sixties) / median(tens), 1),
    },
  ]);
}

async function reportReads(backend: Backend, client: Client, handIn: HandIn): Promise<void> {
  const calm: number[] = [];
  const busy: number[] = [];
  let verified = 0;
  await timeReads(client.from(1));
  for (let turn = 1; turn <= TURNS; turn++) {
    const reader = client.from(1 + turn);
    calm.push(...(await timeReads(reader)));
    let reading = true;
    const send = async (): Promise<void> => {
      for (; reading; verified++) await handIn();
    };
    const [times] = await Promise.all([
      timeReads(reader).finally(() => (reading = false)),
      ...Array.from({ length: SENDERS }, send),
    ]);
    busy.push(...times);
  }
  console.log(`\nReads on ${backend.name} while 60-minute runs are verified (target: at most 3)`);
  console.table([
    {
      'p99 without, ms': rounded(percentile(calm, 0.99), 1),
      'p99 with, ms': rounded(percentile(busy, 0.99), 1),
      ratio: rounded(percentile(busy, 0.99) / percentile(calm, 0.99)),
      reads: busy.length,
      'runs verified': verified,
    },
  ]);
}

/** By the clock, with no wait for answers: a stall is so felt by every read that falls in it. */
async function timeReads(client: Client): Promise<number[]> {
  const reads: Promise<{ ms: number }>[] = [];
  for await (const paths of setInterval(READ_EVERY_MS, ['words?level=2', 'rankings'])) {
    if (reads.push(client.get(paths[reads.length % 2]!)) === READS_PER_TURN) break;
  }
  return (await Promise.all(reads)).map(({ ms }) => ms);
}
