import type { MigrationInterface, QueryRunner } from 'typeorm';
import { setIndex } from './alterations';

/** With these columns, the best rows of a day or a week are found in the index alone. */
export class IndexRankingSpans1798156814000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const columns = 'mode, created_at, hidden, level, verified, score, max_combo';
    await setIndex(runner, 'ranking', 'ranking_time', columns);
  }

  async down(runner: QueryRunner): Promise<void> {
    await setIndex(runner, 'ranking', 'ranking_time', 'mode, created_at');
  }
}
