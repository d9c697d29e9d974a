import { randomBytes } from 'node:crypto';
import { setInterval } from 'node:timers/promises';
import type { DataSource } from 'typeorm';
import { Run } from '../../api/runs/run.entity';
import { median, percentile, rounded } from '../statistics';
import { type Backend, withDatabase, withServer } from './backends';
import type { Client } from './client';
import { playRun } from './runs';

const REPEATS = 9;
const READ_EVERY_MS = 5;
const READS_PER_TURN = 800;
const TURNS = 5;
/** With two senders, the verifier never has to wait for its next run. */
const SENDERS = 2;

/** Submits one more run, and gives the milliseconds that this took. */
type Submit = () => Promise<number>;

/** Measures how long a long run takes to submit, and how much it delays other players' reads. */
export function reportVerifying(backend: Backend): Promise<void> {
  return withDatabase(backend, ({ dataSource, env }) =>
    withServer(env, async (client) => {
      const submitShort = await prepareSubmit(client, dataSource, 10);
      const submitLong = await prepareSubmit(client, dataSource, 60);
      await reportCost(backend, submitShort, submitLong);
      await reportReads(backend, client, submitLong);
    }),
  );
}

/**
 * Plays one run, and gives a function that submits a copy of it. Each copy has its own id and was
 * issued a day ago.
 */
async function prepareSubmit(
  client: Client,
  { manager }: DataSource,
  minutes: number,
): Promise<Submit> {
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

async function reportCost(
  backend: Backend,
  submitShort: Submit,
  submitLong: Submit,
): Promise<void> {
  const coldMs = await submitShort();
  await submitLong();
  const shortTimes: number[] = [];
  const longTimes: number[] = [];
  for (let round = 0; round < REPEATS; round++) {
    shortTimes.push(await submitShort());
    longTimes.push(await submitLong());
  }
  console.log(`\nHanding in a Level 3 run on ${backend.name} (targets: 15,000 times; 7)`);
  console.table([
    {
      'first, ms': Math.round(coldMs),
      '10 minutes, ms': Math.round(median(shortTimes)),
      'times real time': Math.round(600_000 / median(shortTimes)),
      '60 minutes, ms': Math.round(median(longTimes)),
      ratio: rounded(median(longTimes) / median(shortTimes), 1),
    },
  ]);
}

async function reportReads(backend: Backend, client: Client, submit: Submit): Promise<void> {
  const idle: number[] = [];
  const busy: number[] = [];
  let verified = 0;
  await timeReads(client.withAddress(1));
  for (let turn = 1; turn <= TURNS; turn++) {
    const reader = client.withAddress(1 + turn);
    idle.push(...(await timeReads(reader)));
    let reading = true;
    const send = async (): Promise<void> => {
      for (; reading; verified++) await submit();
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
      'p99 without, ms': rounded(percentile(idle, 0.99), 1),
      'p99 with, ms': rounded(percentile(busy, 0.99), 1),
      ratio: rounded(percentile(busy, 0.99) / percentile(idle, 0.99)),
      reads: busy.length,
      'runs verified': verified,
    },
  ]);
}

/**
 * Sends reads at a fixed rate without waiting for answers, so that a stall delays every read that
 * is due during it.
 */
async function timeReads(client: Client): Promise<number[]> {
  const reads: Promise<{ ms: number }>[] = [];
  for await (const paths of setInterval(READ_EVERY_MS, ['words?level=2', 'rankings'])) {
    if (reads.push(client.get(paths[reads.length % 2]!)) === READS_PER_TURN) break;
  }
  return (await Promise.all(reads)).map(({ ms }) => ms);
}
