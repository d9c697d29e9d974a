import type { DataSource, Repository, SelectQueryBuilder } from 'typeorm';
import { isMysql } from '../platform/database/dialect';
import { utcDay } from '../runs/daily';
import { isDaily } from '../runs/modes';
import type { Span } from './period';
import { Ranking } from './ranking.entity';
import type { RankingsQuery } from './rankings.query';

// This file builds the leaderboards' queries. Each query names its index, because MySQL's own
// choice changes with its statistics.

/** The order ends with the id, so that no two rows tie. */
const BOARD_ORDER = {
  score: 'DESC',
  maxCombo: 'DESC',
  createdAt: 'ASC',
  id: 'ASC',
} as const;
const BOARD_ORDER_SQL = 'score DESC, max_combo DESC, created_at, id';

/**
 * Selects the rows that a query asks for, in board order. With `depth`, each player's best is
 * sought only among that many of a span's best rows.
 */
export function selectBoard(
  rankings: Repository<Ranking>,
  query: RankingsQuery,
  span: Span | undefined,
  depth?: number,
): SelectQueryBuilder<Ranking> {
  const { mode, level, best, limit } = query;
  const bounds = span && boundsOf(mode, span);
  const board = rankings.createQueryBuilder('entry').setParameters({ mode, level, ...bounds });
  if (span) {
    board.innerJoin(
      `(${pickFromSpan(query, rankings.manager.dataSource, depth)})`,
      'picked',
      'picked.id = entry.id',
    );
  } else if (best) {
    // With `hidden = 0`, SQLite may choose the index of all rows, so the test is `hidden <> 1`.
    const candidate = (row: string): string =>
      `${filter(row, query, '<> 1')} AND ${row}.outdone = 0`;
    const better = board
      .subQuery()
      .select('1')
      .from(Ranking, 'other')
      .useIndex('ranking_own_best')
      .where(`${candidate('other')} AND other.playerName = entry.playerName`)
      .andWhere(isAhead('other', 'entry.'));
    board.useIndex(level ? 'ranking_level_best' : 'ranking_best');
    board.where(`${candidate('entry')} AND NOT EXISTS ${better.getQuery()}`);
  } else {
    board.useIndex(level ? 'ranking_level_board' : 'ranking_board').where(filter('entry', query));
  }

  return inBoardOrder(board).limit(limit);
}

/**
 * Selects the ids of the player's rows that are not marked as outdone and have the same mode, level
 * and `verified` as this row. The best comes first.
 */
export function selectOwnBestRows(
  rankings: Repository<Ranking>,
  { mode, playerName, level, verified }: Ranking,
): SelectQueryBuilder<Ranking> {
  const rows = rankings
    .createQueryBuilder('entry')
    .select('entry.id')
    .useIndex('ranking_own_best')
    .where({ mode, outdone: false, playerName, verified })
    // With a plain test of the level, SQLite would use the level's index instead of the player's.
    .andWhere('COALESCE(entry.level, 0) = :level AND entry.hidden <> 1', { level: level ?? 0 });
  return inBoardOrder(rows);
}

/**
 * Counts the rows ahead of a row on its mode's or day's board. It stops at `maxRows` to limit the
 * work.
 */
export function selectCountAhead(
  rankings: Repository<Ranking>,
  ranking: Ranking,
  maxRows: number,
): SelectQueryBuilder<object> {
  const { mode, day, score, maxCombo, createdAt, id } = ranking;
  const ahead = rankings
    .createQueryBuilder('other')
    .select('other.id')
    .useIndex(day === null ? 'ranking_board' : 'ranking_day')
    .where(day === null ? 'other.mode = :mode' : 'other.mode = :mode AND other.day = :day')
    .andWhere(`other.hidden = 0 AND ${isAhead('other', ':')}`)
    .limit(maxRows);
  return rankings.manager
    .createQueryBuilder()
    .select('COUNT(*)', 'count')
    .from(`(${ahead.getQuery()})`, 'ahead')
    .setParameters({ mode, day, score, maxCombo, createdAt, id });
}

/**
 * Selects a row only if the mode has over `maxRows` rows in the span, which its board must read.
 */
export function selectRowPastLimit(
  rankings: Repository<Ranking>,
  { mode }: RankingsQuery,
  span: Span,
  maxRows: number,
): SelectQueryBuilder<Ranking> {
  const time = isDaily(mode) ? 'day' : 'createdAt';
  return rankings
    .createQueryBuilder('entry')
    .select('entry.id')
    .useIndex(isDaily(mode) ? 'ranking_day' : 'ranking_time')
    .where(`entry.mode = :mode AND entry.hidden = 0 AND entry.${time} BETWEEN :from AND :to`)
    .setParameters({ mode, ...boundsOf(mode, span) })
    .offset(maxRows)
    .limit(1);
}

function boundsOf(mode: RankingsQuery['mode'], span: Span): Span | { from: string; to: string } {
  return isDaily(mode) ? { from: utcDay(span.from), to: utcDay(span.to) } : span;
}

/**
 * Gives SQL that selects the ids on a day's or a week's board. It names the index, because a
 * database would otherwise scan the whole board from the top for rows of that time. It cannot use
 * `outdone`, which compares a player's rows of all time.
 */
function pickFromSpan(query: RankingsQuery, dataSource: DataSource, depth?: number): string {
  const name = isDaily(query.mode) ? 'ranking_day' : 'ranking_time';
  const time = isDaily(query.mode) ? 'day' : 'created_at';
  const index = isMysql(dataSource) ? `FORCE INDEX (${name})` : `INDEXED BY ${name}`;
  const rows = `FROM ranking dated ${index}
    WHERE ${filter('dated', query)} AND ${time} BETWEEN :from AND :to`;
  const idsOfBest = (source: string, count: number): string =>
    `SELECT id ${source} ORDER BY ${BOARD_ORDER_SQL} LIMIT ${Math.trunc(count)}`;
  if (!query.best) return idsOfBest(rows, query.limit);
  const candidates = depth ? `FROM (${idsOfBest(rows, depth)}) best JOIN ranking USING (id)` : rows;
  const placed = `(SELECT id, score, max_combo, created_at,
    ROW_NUMBER() OVER (PARTITION BY player_name ORDER BY ${BOARD_ORDER_SQL}) AS place ${candidates})`;
  return idsOfBest(`FROM ${placed} placed WHERE place = 1`, query.limit);
}

export function inBoardOrder(rows: SelectQueryBuilder<Ranking>): SelectQueryBuilder<Ranking> {
  for (const [name, direction] of Object.entries(BOARD_ORDER)) {
    rows.addOrderBy(`entry.${name}`, direction);
  }
  return rows;
}

function filter(row: string, { level, verified }: RankingsQuery, hiddenTest = '= 0'): string {
  const conditions = [
    'mode = :mode',
    `hidden ${hiddenTest}`,
    level && 'level = :level',
    verified && 'verified = 1',
  ];
  return conditions.flatMap((condition) => (condition ? `${row}.${condition}` : [])).join(' AND ');
}

/** Gives the SQL condition that `row` ranks behind the row described by the query's parameters. */
export function isBehind(row: string): string {
  return `${row}.score <= :score AND ${row}.id <> :id AND NOT (${isAhead(row, ':')})`;
}

/**
 * Gives the SQL condition that `row` ranks ahead of another row. `than` is the prefix of the other
 * row's properties: an alias and a dot, or `:` for parameters.
 */
function isAhead(row: string, than: string): string {
  // The leading >= is redundant, but lets the database read just a range of the index.
  return `${row}.score >= ${than}score AND (
    ${row}.score > ${than}score OR ${row}.maxCombo > ${than}maxCombo OR (
      ${row}.maxCombo = ${than}maxCombo AND (
        ${row}.createdAt < ${than}createdAt OR
        (${row}.createdAt = ${than}createdAt AND ${row}.id < ${than}id))))`.replace(/\s+/g, ' ');
}
