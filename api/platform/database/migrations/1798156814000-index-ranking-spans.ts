import type { MigrationInterface, QueryRunner } from 'typeorm';
import { setIndex } from './alterations';
import { isMysql } from './columns';

/** With this index, each day's rows are found in board order. */
export class IndexRankingSpans1798156814000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const columns = (await canIndexExpression(runner))
      ? 'mode, hidden, (DATE(created_at)), score DESC, max_combo DESC, created_at, id'
      : 'mode, hidden, created_at';
    await setIndex(runner, 'ranking', 'ranking_time', columns);
  }

  async down(runner: QueryRunner): Promise<void> {
    await setIndex(runner, 'ranking', 'ranking_time', 'mode, created_at');
  }
}

/** MySQL can since 8.0.13. MariaDB cannot, so it sorts a day's rows when it reads them. */
async function canIndexExpression(runner: QueryRunner): Promise<boolean> {
  if (!isMysql(runner)) return true;
  const [row] = (await runner.query('SELECT VERSION() AS version')) as [{ version: string }];
  const isNewEnough = row.version.localeCompare('8.0.13', 'en', { numeric: true }) >= 0;
  return isNewEnough && !row.version.includes('MariaDB');
}
