import createClient from 'openapi-fetch';
import type { Level } from '../../engine/words/word';
import { GUEST, owner } from './account';
import { offline } from './connection';
import { announceChange } from './database';
import { Failure } from './failure';
import type { components, paths } from './schema';

export type Schemas = components['schemas'];
export type Word = Schemas['WordResponse'];
export type Ranking = Schemas['RankingResponse'];
export type ScoreSubmission = Schemas['CreateRankingRequest'] & { run: Schemas['PlayedRun'] };
export type BoardQuery = NonNullable<paths['/module_c/api/rankings']['get']['parameters']['query']>;

const ANSWER_WITHIN_MS = 10_000;
/** A little over the server's own limit for such routes. */
const SLOW_ANSWER_WITHIN_MS = 120_000;
/** A browser lets a request outlive its tab only if the body is under 64 kB. */
const MAX_KEEPALIVE_CHARACTERS = 30_000;

export const client = createClient<paths>(waiting(ANSWER_WITHIN_MS));
/** An option for a request that has a password checked, or moves a lot. */
export const PATIENTLY = waiting(SLOW_ANSWER_WITHIN_MS);

export async function postRun(body: Schemas['CreateRunRequest']): Promise<Schemas['RunResponse']> {
  try {
    return await unwrap(client.POST('/module_c/api/runs', { body }));
  } catch (error) {
    if (owner.peek() === GUEST || Failure.from(error).code !== 'name_taken') throw error;
    // A player's own name is refused only when the session has ended. Sync then acts on that.
    announceChange();
    throw new Failure('signed_out');
  }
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

/** For the retry queue, whose requests were typed when they were made. */
export function postJson(path: string, body: object): Promise<unknown> {
  const keepalive = JSON.stringify(body).length <= MAX_KEEPALIVE_CHARACTERS;
  const route = `/module_c/api/${path}` as '/module_c/api/rankings';
  return unwrap(client.POST(route, { body: body as ScoreSubmission, keepalive }));
}

export function fetchReplay(
  id: number,
  asAdmin: boolean,
): Promise<Schemas['ReplayResponse' | 'CrushReplayResponse']> {
  const route = `/module_c/api/${asAdmin ? 'admin/' : ''}rankings/{id}/replay` as const;
  return unwrap(client.GET(route, { params: { path: { id } } }));
}

export function fetchClassLists(): Promise<Schemas['ClassListSummary'][]> {
  return unwrap(client.GET('/module_c/api/class-lists'));
}

export function fetchClassList(id: number): Promise<Schemas['ClassListResponse']> {
  return unwrap(client.GET('/module_c/api/class-lists/{id}', { params: { path: { id } } }));
}

/** For a link that saves a row's replay. */
export function replayDownload(id: number): { href: string; download: string } {
  return { href: `/module_c/api/rankings/${id}/replay`, download: `cybertyper-replay-${id}.json` };
}

export interface Answer<T> {
  readonly data?: T;
  readonly error?: Partial<Schemas['ErrorResponse']>;
  readonly response?: Response;
}

/** What a request gave, or a `Failure`. */
export async function unwrap<T = void>(request: Promise<Answer<T>>): Promise<T> {
  const { data, error, response } = await request.catch((): Answer<T> => ({}));
  if (data !== undefined || response?.status === 204) {
    offline.value = false;
    return data as T;
  }
  // An answer without a code came from a proxy in front of a server that is down.
  const code = error?.code ?? (response?.status === 413 ? 'proxy_limit' : 'unreachable');
  const waitSeconds = Number(response?.headers.get('Retry-After') ?? 0);
  throw new Failure(code, error?.message, waitSeconds, error?.field);
}

function waiting(ms: number): { fetch: (request: Request) => Promise<Response> } {
  return {
    fetch: (request): Promise<Response> => fetch(request, { signal: AbortSignal.timeout(ms) }),
  };
}
