import type { Repository } from 'typeorm';
import { defineJob, type JobContext } from '../platform/workers/job';
import { selectBoard, selectRowPastLimit } from './board';
import type { Span } from './period';
import { Ranking } from './ranking.entity';
import { type RankingResponse, toRankingResponse } from './ranking.response';
import type { RankingsQuery } from './rankings.query';

/** Sorting all of a span's rows by player is slow, and its best rows nearly always fill the board. */
const ROWS_PER_PLACE = 3;

interface BoardRequest {
  readonly query: RankingsQuery;
  readonly span: Span | undefined;
}

export async function readBoard(
  rankings: Repository<Ranking>,
  { query, span }: BoardRequest,
): Promise<RankingResponse[]> {
  const isSpanOfBests = span !== undefined && query.best;
  const depth = isSpanOfBests ? ROWS_PER_PLACE * query.limit : undefined;
  let rows = await selectBoard(rankings, query, span, depth).getMany();
  // A board that is not full may lack players, if a few others hold all of the best rows.
  if (
    depth &&
    rows.length < query.limit &&
    (await selectRowPastLimit(rankings, query, span!, depth).getOne())
  )
    rows = await selectBoard(rankings, query, span).getMany();
  return rows.map((row, index) => toRankingResponse(row, index + 1));
}

async function readLargeBoard(
  request: BoardRequest,
  { database }: JobContext,
): Promise<RankingResponse[]> {
  return readBoard((await database()).getRepository(Ranking), request);
}

export const READ_LARGE_BOARD = defineJob(__filename, 'short', readLargeBoard);
