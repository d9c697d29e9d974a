import type { Repository } from 'typeorm';
import { defineJob, type JobContext } from '../platform/workers/job';
import { selectBoard } from './board';
import type { Span } from './period';
import { Ranking } from './ranking.entity';
import { type RankingResponse, toRankingResponse } from './ranking.response';
import type { RankingsQuery } from './rankings.query';

interface BoardRequest {
  readonly query: RankingsQuery;
  readonly span: Span | undefined;
}

export async function readBoard(
  rankings: Repository<Ranking>,
  { query, span }: BoardRequest,
): Promise<RankingResponse[]> {
  const rows = await selectBoard(rankings, query, span).getMany();
  return rows.map((row, index) => toRankingResponse(row, index + 1));
}

async function readLargeBoard(
  request: BoardRequest,
  { database }: JobContext,
): Promise<RankingResponse[]> {
  return readBoard((await database()).getRepository(Ranking), request);
}

export const READ_LARGE_BOARD = defineJob(__filename, 'short', readLargeBoard);
