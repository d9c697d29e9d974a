import { HttpStatus } from '@nestjs/common';
import { writeXlsx } from '../../formats/table/write-xlsx';
import { ApiError } from '../platform/http/api-error';
import type { Page } from '../platform/http/paging';
import { defineJob, type JobContext } from '../platform/workers/job';
import { EXPORT_COLUMNS, toCells } from './export-rows';
import { listRankings } from './moderation-list';
import type { ModeratedRanking, ModerationQuery, RankingsExportQuery } from './moderation.dto';
import { Ranking } from './ranking.entity';

const MAX_WORKBOOK_ROWS = 100_000;

async function searchRankings(
  query: ModerationQuery,
  { database }: JobContext,
): Promise<Page<ModeratedRanking>> {
  return listRankings((await database()).getRepository(Ranking), query);
}

async function exportWorkbook(
  query: RankingsExportQuery,
  context: JobContext,
): Promise<Uint8Array> {
  const { items, next } = await searchRankings(
    Object.assign(query, { limit: MAX_WORKBOOK_ROWS }),
    context,
  );
  if (next === null) return writeXlsx([EXPORT_COLUMNS, ...items.map(toCells)]);
  const message = `A workbook can hold up to ${MAX_WORKBOOK_ROWS} rows. Narrow the list, or export it as CSV.`;
  throw new ApiError(HttpStatus.PAYLOAD_TOO_LARGE, 'export_too_large', message, 'format');
}

export const SEARCH_RANKINGS = defineJob(__filename, 'short', searchRankings);
export const EXPORT_WORKBOOK = defineJob(__filename, 'long', exportWorkbook);
