import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { sampleWords } from '../bank';
import { withFolder, withProcess } from '../launch';
import { mean, median, rounded } from '../statistics';
import { type Backend, withDatabase, withServer } from './backends';
import { headersFrom } from './client';
import { fillRankings } from './rankings';

const BANK_WORDS = 5000;
const CONNECTIONS = 32;
/** The requests come from so many addresses that none of them reaches the rate limit. */
const ADDRESSES = 256;
const WARM_UP_SECONDS = 10;
const ROUNDS = 9;

type Rates = Record<string, number[]>;

/**
 * Measures the requests per second of the two busiest reads. The baselines show the most that Nest
 * and the middleware allow.
 */
export async function reportThroughput(backend: Backend): Promise<void> {
  const rates = await withFolder((folder) =>
    withDatabase(backend, async ({ dataSource, env }) => {
      await fillRankings(dataSource, 10_000);
      const WORDS_FILE = join(folder, 'words.json');
      writeFileSync(WORDS_FILE, JSON.stringify(sampleWords(BANK_WORDS)));
      return withServer({ ...env, WORDS_FILE }, ({ url }) =>
        withProcess(join(__dirname, 'programs', 'bare.js'), {}, (bare) =>
          measureInTurns({
            'constant words': `${url}baseline/words?level=2`,
            words: `${url}words?level=2`,
            bare,
            rankings: `${url}rankings`,
            'constant rankings': `${url}baseline/rankings`,
            ...(backend.mysqlUrl && { 'ORDER BY RAND()': `${url}baseline/order-by-rand?level=2` }),
          }),
        ),
      );
    }),
  );

  const compare = (route: string, baseline: string, target: number): object => ({
    route,
    'a second': Math.round(mean(rates[route]!)),
    against: baseline,
    'its rate': Math.round(mean(rates[baseline]!)),
    ratio: rounded(median(rates[route]!.map((rate, round) => rate / rates[baseline]![round]!))),
    'at least': target,
  });
  console.log(`\nRequests a second on ${backend.name} (${ROUNDS} rounds of 1 s, in turns)`);
  console.table([
    ...['words', 'rankings'].flatMap((route) => [
      compare(route, `constant ${route}`, 0.8),
      compare(route, 'bare', 0.7),
    ]),
    ...(backend.mysqlUrl ? [compare('words', 'ORDER BY RAND()', 5)] : []),
  ]);
}

/** Loads the URLs in turns, so that a busy moment on the machine affects all of them equally. */
async function measureInTurns(urls: Record<string, string>): Promise<Rates> {
  const rates: Rates = {};
  for (const url of Object.values(urls)) await requestsPerSecond(url, WARM_UP_SECONDS);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, url] of Object.entries(urls)) {
      (rates[name] ??= []).push(await requestsPerSecond(url, 1));
    }
  }
  return rates;
}

/** Sends requests for that many seconds, and gives the number of answers per second. */
async function requestsPerSecond(url: string, seconds: number): Promise<number> {
  let next = 0;
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    sampleInt: 50,
    setupClient: (client): void =>
      client.setRequests(
        Array.from({ length: Math.ceil(ADDRESSES / CONNECTIONS) }, () => ({
          headers: headersFrom(next++),
        })),
      ),
  });
  const failures = result.non2xx + result.errors;
  if (failures > 0) throw new Error(`${failures} requests to ${url} failed.`);
  return result['2xx'] / result.duration;
}
