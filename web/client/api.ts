import createClient from 'openapi-fetch';
import type { Level } from '../../engine/words/word';
import { offline } from './connection';
import { Failure } from './failure';
import type { components, paths } from './schema';

type Schemas = components['schemas'];
export type Word = Schemas['WordResponse'];
export type Ranking = Schemas['RankingResponse'];
export type HandIn = Schemas['CreateRankingRequest'] & { run: Schemas['PlayedRun'] };
export type BoardQuery = NonNullable<paths['/module_c/api/rankings']['get']['parameters']['query']>;

const ANSWER_WITHIN_MS = 10_000;
/** A browser lets a request outlive its tab only if the body is under 64 kB. */
const MAX_KEEPALIVE_CHARACTERS = 30_000;

const client = createClient<paths>({
  fetch: (request: Request): Promise<Response> =>
    fetch(request, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }),
});

export function postRun(body: Schemas['CreateRunRequest']): Promise<Schemas['RunResponse']> {
  return unwrap(client.POST('/module_c/api/runs', { body }));
}

export function fetchDeck(level: Level, deck: string): Promise<Word[]> {
  return unwrap(client.GET('/module_c/api/words', { params: { query: { level, deck } } }));
}

export function fetchWords(level: Level, count: number, exclude: string[] = []): Promise<Word[]> {
  return unwrap(
    client.GET('/module_c/api/words', { params: { query: { level, count, exclude } } }),
  );
}

export function fetchOfflineWords(): Promise<Word[]> {
  return unwrap(client.GET('/module_c/api/offline-words'));
}

/** A page that came from the service worker has not yet heard from the server. */
export async function probeServer(): Promise<void> {
  await unwrap(client.GET('/module_c/api/health')).catch(() => (offline.value = true));
}

export function fetchRankings(query: BoardQuery = {}): Promise<Ranking[]> {
  return unwrap(client.GET('/module_c/api/rankings', { params: { query } }));
}

export function postRanking(body: HandIn): Promise<Ranking> {
  const keepalive = body.run.log.length <= MAX_KEEPALIVE_CHARACTERS;
  return unwrap(client.POST('/module_c/api/rankings', { body, keepalive }));
}

export function fetchReplay(id: number): Promise<Schemas['ReplayResponse']> {
  return unwrap(client.GET('/module_c/api/rankings/{id}/replay', { params: { path: { id } } }));
}

export function isWatchable({ verified, replayFrom }: Ranking): boolean {
  return verified && (replayFrom === undefined || Date.parse(replayFrom) < Date.now());
}

/** For a link that saves a row's replay. */
export function replayDownload(id: number): { href: string; download: string } {
  return { href: `/module_c/api/rankings/${id}/replay`, download: `cybertyper-replay-${id}.json` };
}

async function unwrap<T>(
  request: Promise<{ data?: T; error?: Partial<Schemas['ErrorResponse']> }>,
): Promise<T> {
  const { data, error } = await request.catch(() => ({ data: undefined, error: undefined }));
  if (data !== undefined) {
    offline.value = false;
    return data;
  }
  // An answer without a code came from a proxy in front of a server that is down.
  throw new Failure(error?.code ?? 'unreachable', error?.message);
}
