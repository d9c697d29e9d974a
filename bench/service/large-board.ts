import { utcDay } from '../../api/runs/daily';
import { Random } from '../../engine/core/random';
import { DAY_MS } from '../../engine/core/time';
import { median, rounded } from '../statistics';
import { type Backend, withDatabase, withServer } from './backends';
import type { Client } from './client';
import { fillRankings, randomScore } from './rankings';

const SMALL = 10_000;
const LARGE = 1_000_000;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 50;

/** This day and its week are over, so they hold as many rows as today and this week ever will. */
const DAY = utcDay(new Date(Date.now() - 7 * DAY_MS));

const SAVE = 'Save a score, with its rank';
const BOARDS = {
  'Global TOP 5': '',
  'Leaderboard as it opens': 'best=true&limit=100',
  '  every run': 'limit=100',
  '  one level': 'best=true&level=2&limit=100',
  '  verified only': 'best=true&verified=true&limit=100',
  '  a day': `best=true&date=${DAY}&limit=100`,
  '  a week': `best=true&date=${DAY}&period=week&limit=100`,
  '  a week, every run': `date=${DAY}&period=week&limit=100`,
};

type Times = Record<string, number[]>;

/**
 * Measures how much slower the leaderboards are with a hundred times as many rows. Each read
 * follows a save, so no read comes from the cache.
 */
export async function reportLargeBoard(backend: Backend): Promise<void> {
  const small: Times = {};
  const large: Times = {};
  await withBoard(backend, SMALL, (smallClient) =>
    withBoard(backend, LARGE, async (largeClient) => {
      const random = new Random(1);
      for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        await timeRound(smallClient, randomScore(random, SMALL), round < 0 ? {} : small);
        await timeRound(largeClient, randomScore(random, LARGE), round < 0 ? {} : large);
      }
    }),
  );

  console.log(`\nBoards on ${backend.name} (median of ${ROUNDS}; the first three: at most 2)`);
  console.table(
    Object.keys(small).map((request) => ({
      request,
      '10,000 rows, ms': rounded(median(small[request]!), 1),
      '1,000,000 rows, ms': rounded(median(large[request]!), 1),
      ratio: rounded(median(large[request]!) / median(small[request]!)),
    })),
  );
}

function withBoard(
  backend: Backend,
  rows: number,
  work: (client: Client) => Promise<void>,
): Promise<void> {
  return withDatabase(backend, async ({ dataSource, env }) => {
    await fillRankings(dataSource, rows);
    // The scores have no run to replay. A replay would cost the same at both sizes, and so would
    // make the ratio look better than it is.
    await withServer({ ...env, ACCEPT_UNVERIFIED_SCORES: 'true' }, work);
  });
}

async function timeRound(client: Client, score: object, times: Times): Promise<void> {
  (times[SAVE] ??= []).push((await client.post('rankings', score)).ms);
  for (const [name, query] of Object.entries(BOARDS)) {
    (times[name] ??= []).push((await client.get(`rankings?${query}`)).ms);
  }
}
