import { defineJob, type JobContext } from '../platform/workers/job';
import { Ranking } from './ranking.entity';
import { type RankingResponse, toBoard } from './ranking.response';
import { selectSpanBoard, type SpanRequest } from './span-board';

async function readWholeSpan(
  request: SpanRequest,
  { database }: JobContext,
): Promise<RankingResponse[]> {
  const rankings = (await database()).getRepository(Ranking);
  return toBoard(await selectSpanBoard(rankings, request).getMany());
}

export const READ_WHOLE_SPAN = defineJob(__filename, 'short', readWholeSpan);
