import { type MigrationInterface, type QueryRunner, Table } from 'typeorm';
import { integerColumn, isMysql, textColumn } from './columns';

/** The ranking is altered in plain SQL, and each step skipped if done, as in the migration before. */
export class CreateDaily1798156804000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const columns = [
      { ...textColumn(runner, 'day', 10), isPrimary: true },
      { ...integerColumn(runner, 'level'), isPrimary: true },
      integerColumn(runner, 'seed'),
      textColumn(runner, 'word_set', 64),
    ];
    await runner.createTable(new Table({ name: 'daily', columns }), true);

    const ranking = (await runner.getTable('ranking'))!;
    if (!ranking.findColumnByName('day')) {
      const text = isMysql(runner) ? ' CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NULL' : '';
      await runner.query(
        `ALTER TABLE ranking ADD ${runner.dataSource.driver.escape('day')} varchar(10)${text}`,
      );
    }
    if (!ranking.indices.some(({ name }) => name === 'ranking_day')) {
      await runner.query(
        'CREATE INDEX ranking_day ON ranking (mode, day, score DESC, max_combo DESC, created_at, id)',
      );
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DROP INDEX ranking_day${isMysql(runner) ? ' ON ranking' : ''}`);
    await runner.query('ALTER TABLE ranking DROP COLUMN day');
    await runner.dropTable('daily');
  }
}
