import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { Clock } from '../platform/clock';
import { ReadCache } from '../platform/database/read-cache';
import { TableChanges } from '../platform/database/table-changes';
import { Workers } from '../platform/workers/workers';
import { isDaily } from '../runs/modes';
import { selectBoard } from './board';
import { READ_WHOLE_SPAN } from './board.job';
import { daysOfBoard } from './period';
import { Ranking } from './ranking.entity';
import { type RankingResponse, toBoard } from './ranking.response';
import type { RankingsQuery } from './rankings.query';
import { countSpanRows, selectSpanBoard, type SpanRequest } from './span-board';

/** Sorting all of a span's rows by player is slow, and its best rows nearly always fill the board. */
const ROWS_PER_PLACE = 2;
/** A day or a week with more rows is sorted by a worker, because SQLite blocks the event loop. */
const MAX_ROWS_SORTED_HERE = 10_000;

/** Reads the leaderboards, and keeps each for a moment. */
@Injectable()
export class Boards {
  private readonly cache: ReadCache<RankingResponse[]>;

  constructor(
    @InjectRepository(Ranking) private readonly rankings: Repository<Ranking>,
    private readonly workers: Workers,
    private readonly clock: Clock,
    tableChanges: TableChanges,
  ) {
    this.cache = new ReadCache(tableChanges, 'ranking');
  }

  read(query: RankingsQuery): Promise<RankingResponse[]> {
    const { mode, level, best, verified, limit } = query;
    const period = isDaily(mode) && query.period === 'all' ? 'day' : query.period;
    const days = daysOfBoard({ period, date: query.date }, this.clock.now());
    return this.cache.get([mode, level, best, verified, limit, days].join(), async () =>
      days
        ? this.readSpan({ query, days })
        : toBoard(await selectBoard(this.rankings, query).getMany()),
    );
  }

  private async readSpan(request: SpanRequest): Promise<RankingResponse[]> {
    const { best, limit } = request.query;
    const depth = best ? ROWS_PER_PLACE * limit : limit;
    const rows = await selectSpanBoard(this.rankings, request, depth).getMany();
    if (!best || rows.length === limit) return toBoard(rows);

    // A board that is not full may lack players, if a few others hold all of the best rows.
    const count = await countSpanRows(this.rankings, request, MAX_ROWS_SORTED_HERE);
    if (count <= depth) return toBoard(rows);
    if (count === MAX_ROWS_SORTED_HERE) return this.workers.run(READ_WHOLE_SPAN, request);
    return toBoard(await selectSpanBoard(this.rankings, request).getMany());
  }
}
