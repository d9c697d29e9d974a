import { setTimeout as sleep } from 'node:timers/promises';
import { Ranking } from '../../api/rankings/ranking.entity';
import { Random } from '../../engine/core/random';
import { LEVELS } from '../../engine/words/word';
import { median, percentile, rounded } from '../statistics';
import type { Client } from './client';
import { type Backend, withDatabase, withService } from './rig';
import { type Play, playRun } from './runs';

const PLAYERS = 1000;
const PLAYERS_PER_ADDRESS = 60;
const ARRIVAL_MS = 20_000;
/** One in so many sends its result twice at once, as after a lost answer. */
const SENDS_TWICE = 10;

interface Visit {
  readonly playerName: string;
  readonly score: number;
  readonly rowIds: number[];
  readonly ms: Record<string, number>;
}

/** A thousand players, all in play at once, each through one whole run in real time. */
export function reportCrowd(backend: Backend): Promise<void> {
  return withDatabase(backend, ({ dataSource, env }) =>
    withService(env, async (client) => {
      const random = new Random(1);
      const ends = await Promise.allSettled(
        Array.from({ length: PLAYERS }, async (_, index) => {
          const play = drawPlay(random, index);
          await sleep(random.float(0, ARRIVAL_MS));
          const own = client.from(Math.floor(index / PLAYERS_PER_ADDRESS));
          return visit(own, play, index % SENDS_TWICE === 0 ? 2 : 1);
        }),
      );
      const errors = ends.flatMap((end) => (end.status === 'rejected' ? [String(end.reason)] : []));
      const visits = ends.flatMap((end) => (end.status === 'fulfilled' ? [end.value] : []));
      const rows = await dataSource.manager.find(Ranking);
      const { body: peak } = await client.get<{ megabytes: number }>('baseline/peak-memory');

      console.log(`\n${PLAYERS} players on ${backend.name} (targets: 0, 0, 0, under 400 MB)`);
      console.table([
        {
          errors: errors.length,
          lost: visits.filter((one) => !rows.some((row) => isRowOf(one, row))).length,
          doubled: rows.length - new Set(rows.map(({ playerName }) => playerName)).size,
          'peak memory, MB': Math.round(peak.megabytes),
        },
      ]);
      if (errors.length > 0) throw new Error(`The first error: ${errors[0]}`);
      printTimes(visits);
    }),
  );
}

/** The slower ones are beaten before their time is up. */
function drawPlay(random: Random, index: number): Play {
  return {
    playerName: `player ${index}`,
    level: LEVELS[index % LEVELS.length]!,
    bot: { wpm: Math.round(random.float(20, 120)), errorRate: 0.03, seed: index },
    seconds: Math.round(random.float(30, 60)),
  };
}

async function visit(client: Client, play: Play, sends: number): Promise<Visit> {
  const { body, seconds, issueMs, deckMs } = await playRun(client, play);
  await sleep(seconds * 1000);
  const answers = await Promise.all(
    Array.from({ length: sends }, () => client.post<{ id: number }>('rankings', body)),
  );
  const ms = {
    'POST runs': issueMs,
    'GET words (the deck)': deckMs,
    'POST rankings': Math.max(...answers.map((answer) => answer.ms)),
    'GET rankings': (await client.get('rankings')).ms,
  };
  return { ...body, rowIds: answers.map((answer) => answer.body.id), ms };
}

function isRowOf({ playerName, score, rowIds }: Visit, row: Ranking): boolean {
  const isSame = row.playerName === playerName && row.score === score;
  return isSame && row.verified && rowIds.every((id) => id === row.id);
}

function printTimes(visits: readonly Visit[]): void {
  console.table(
    Object.keys(visits[0]!.ms).map((request) => {
      const times = visits.map(({ ms }) => ms[request]!);
      const middle = median(times);
      const p99 = percentile(times, 0.99);
      return { request, 'median, ms': rounded(middle, 1), 'p99, ms': rounded(p99, 1) };
    }),
  );
}
