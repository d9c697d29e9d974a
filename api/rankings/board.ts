import type { Repository, SelectQueryBuilder } from 'typeorm';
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
export const BOARD_ORDER_SQL = 'score DESC, max_combo DESC, created_at, id';

/** Selects the rows of all time that a query asks for, in board order. */
export function selectBoard(
  rankings: Repository<Ranking>,
  query: RankingsQuery,
): SelectQueryBuilder<Ranking> {
  const { mode, level, best, limit } = query;
  const board = rankings.createQueryBuilder('entry').setParameters({ mode, level });
  if (best) {
    // With `hidden = 0`, SQLite may choose the index of all rows, so the test is `hidden <> 1`.
    const candidate = (row: string): string =>
      `${filterSql(row, query, '<> 1')} AND ${row}.outdone = 0`;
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
    board
      .useIndex(level ? 'ranking_level_board' : 'ranking_board')
      .where(filterSql('entry', query));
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

export function inBoardOrder(rows: SelectQueryBuilder<Ranking>): SelectQueryBuilder<Ranking> {
  for (const [name, direction] of Object.entries(BOARD_ORDER)) {
    rows.addOrderBy(`entry.${name}`, direction);
  }
  return rows;
}

export function filterSql(
  row: string,
  { level, verified }: RankingsQuery,
  hiddenTest = '= 0',
): string {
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
