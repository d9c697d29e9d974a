import type { Repository, SelectQueryBuilder } from 'typeorm';
import { isMysql } from '../platform/database/dialect';
import { isDaily } from '../runs/modes';
import { BOARD_ORDER_SQL, filterSql, inBoardOrder } from './board';
import { dayAfter, type Days } from './period';
import type { Ranking } from './ranking.entity';
import type { RankingsQuery } from './rankings.query';

// This file builds the queries of a day's or a week's board. An index holds each day's rows in
// board order, so a week needs only the first rows of seven days. These boards cannot use
// `outdone`, which compares a player's rows of all time.

const ORDER_COLUMNS = 'id, score, max_combo, created_at';

export interface SpanRequest {
  readonly query: RankingsQuery;
  readonly days: Days;
}

/**
 * Selects the rows that a query asks for, in board order. Each player's best is sought only among
 * the span's best `depth` rows, or else among all of them.
 */
export function selectSpanBoard(
  rankings: Repository<Ranking>,
  request: SpanRequest,
  depth?: number,
): SelectQueryBuilder<Ranking> {
  const { mode, level, best, limit } = request.query;
  const ofDays = request.days.map((day) => {
    const rows = `SELECT ${ORDER_COLUMNS} ${rowsOfDay(rankings, request.query, day)}`;
    return `SELECT * FROM (${first(rows, depth)}) one_day`;
  });
  const candidates = first(ofDays.join(' UNION ALL '), depth);
  const picked = best
    ? `SELECT id FROM (
        SELECT ${ORDER_COLUMNS},
          ROW_NUMBER() OVER (PARTITION BY player_name ORDER BY ${BOARD_ORDER_SQL}) AS place
        FROM (${candidates}) candidate
        JOIN (SELECT id, player_name FROM ranking) named USING (id)
      ) placed WHERE place = 1`
    : `SELECT id FROM (${candidates}) candidate`;
  const board = rankings
    .createQueryBuilder('entry')
    .innerJoin(`(${first(picked, limit)})`, 'picked', 'picked.id = entry.id')
    .setParameters({ mode, level });
  return inBoardOrder(board);
}

/** Counts the span's rows that the query's filters let through. It stops at `maxRows`. */
export async function countSpanRows(
  rankings: Repository<Ranking>,
  { query, days }: SpanRequest,
  maxRows: number,
): Promise<number> {
  const ofDays = days.map((day) => `SELECT id ${rowsOfDay(rankings, query, day)}`);
  const counted = await rankings.manager
    .createQueryBuilder()
    .select('COUNT(*)', 'count')
    .from(`(${ofDays.join(' UNION ALL ')} LIMIT ${maxRows})`, 'span')
    .setParameters({ mode: query.mode, level: query.level })
    .getRawOne<{ count: number | string }>();
  // MySQL sends a count as a string.
  return Number(counted?.count);
}

function first(select: string, count: number | undefined): string {
  return count === undefined ? select : `${select} ORDER BY ${BOARD_ORDER_SQL} LIMIT ${count}`;
}

function rowsOfDay(rankings: Repository<Ranking>, query: RankingsQuery, day: string): string {
  // The test of the time itself is for a database whose `ranking_time` cannot hold the date.
  const [name, isOnDay] = isDaily(query.mode)
    ? ['ranking_day', `day = '${day}'`]
    : [
        'ranking_time',
        `DATE(created_at) = '${day}' AND created_at >= '${day}' AND created_at < '${dayAfter(day)}'`,
      ];
  const index = isMysql(rankings.manager.dataSource)
    ? `FORCE INDEX (${name})`
    : `INDEXED BY ${name}`;
  return `FROM ranking dated ${index} WHERE ${filterSql('dated', query)} AND ${isOnDay}`;
}
