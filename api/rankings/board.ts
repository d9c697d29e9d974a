import type { Repository, SelectQueryBuilder } from 'typeorm';
import { spanOf } from './period';
import { Ranking } from './ranking.entity';
import type { RankingsQuery } from './rankings.query';

// A board's order is score down, max combo down, earliest, then id, so that no two rows tie.

/** The rows that a query asks for, in board order. */
export function selectBoard(
  rankings: Repository<Ranking>,
  query: RankingsQuery,
  now: Date,
): SelectQueryBuilder<Ranking> {
  const board = filter(rankings.createQueryBuilder('entry'), query, now);
  if (query.best) {
    const better = filter(board.subQuery().select('1').from(Ranking, 'other'), query, now)
      .andWhere('other.playerName = entry.playerName')
      .andWhere(isAhead('other', 'entry.'));
    board.andWhere(`NOT EXISTS ${better.getQuery()}`);
  }
  return board
    .orderBy('entry.score', 'DESC')
    .addOrderBy('entry.maxCombo', 'DESC')
    .addOrderBy('entry.createdAt', 'ASC')
    .addOrderBy('entry.id', 'ASC')
    .limit(query.limit);
}

/** Counts the rows ahead of one on its mode's board, and stops at `most` to bound the work. */
export function selectCountAhead(
  rankings: Repository<Ranking>,
  ranking: Ranking,
  most: number,
): SelectQueryBuilder<object> {
  const { mode, score, maxCombo, createdAt, id } = ranking;
  const ahead = rankings
    .createQueryBuilder('other')
    .select('other.id')
    .where('other.mode = :mode')
    .andWhere(isAhead('other', ':'))
    .limit(most);
  return rankings.manager
    .createQueryBuilder()
    .select('COUNT(*)', 'count')
    .from(`(${ahead.getQuery()})`, 'ahead')
    .setParameters({ mode, score, maxCombo, createdAt, id });
}

function filter(
  builder: SelectQueryBuilder<Ranking>,
  { mode, level, verified, period, date }: RankingsQuery,
  now: Date,
): SelectQueryBuilder<Ranking> {
  const row = builder.alias;
  builder.where(`${row}.mode = :mode`, { mode });
  if (level) builder.andWhere(`${row}.level = :level`, { level });
  if (verified) builder.andWhere(`${row}.verified = :verified`, { verified });
  if (date || period !== 'all') {
    const span = spanOf(period === 'week' ? 'week' : 'day', date ? new Date(date) : now);
    builder.andWhere(`${row}.createdAt BETWEEN :from AND :to`, span);
  }
  return builder;
}

/** `than` goes before a property's name: another alias and a dot, or `:` for parameters. */
function isAhead(row: string, than: string): string {
  // The leading >= says nothing new, but lets the database read just a range of the index.
  return `${row}.score >= ${than}score AND (
    ${row}.score > ${than}score OR ${row}.maxCombo > ${than}maxCombo OR (
      ${row}.maxCombo = ${than}maxCombo AND (
        ${row}.createdAt < ${than}createdAt OR
        (${row}.createdAt = ${than}createdAt AND ${row}.id < ${than}id))))`.replace(/\s+/g, ' ');
}
