import createClient from 'openapi-fetch';
import type { Level } from '../../engine/words/word';
import { Failure } from './failure';
import type { components, paths } from './schema';

type Schemas = components['schemas'];
export type Word = Schemas['WordResponse'];
export type Ranking = Schemas['RankingResponse'];
export type NewRanking = Schemas['CreateRankingRequest'];

const ANSWER_WITHIN_MS = 10_000;

const client = createClient<paths>({
  fetch: (request: Request): Promise<Response> =>
    fetch(request, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }),
});

export function fetchWords(level: Level, count: number): Promise<Word[]> {
  return unwrap(client.GET('/module_c/api/words', { params: { query: { level, count } } }));
}

export function fetchTopRankings(): Promise<Ranking[]> {
  return unwrap(client.GET('/module_c/api/rankings'));
}

export function postRanking(body: NewRanking): Promise<Ranking> {
  return unwrap(client.POST('/module_c/api/rankings', { body }));
}

async function unwrap<T>(
  request: Promise<{ data?: T; error?: Partial<Schemas['ErrorResponse']> }>,
): Promise<T> {
  const { data, error } = await request.catch(() => ({ data: undefined, error: undefined }));
  if (data !== undefined) return data;
  // An answer without a code came from a proxy in front of a server that is down.
  throw new Failure(error?.code ?? 'unreachable', error?.message);
}
