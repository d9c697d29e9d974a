import type { MigrationInterface, QueryRunner } from 'typeorm';
import { isMysql } from './columns';

const BOARD_ORDER = 'score DESC, max_combo DESC, created_at, id';

const INDEXES = {
  ranking_run: 'UNIQUE INDEX ranking_run ON ranking (run_id)',
  ranking_best: `INDEX ranking_best ON ranking (mode, outdone, ${BOARD_ORDER})`,
  ranking_level_best: `INDEX ranking_level_best ON ranking (mode, outdone, level, ${BOARD_ORDER})`,
  ranking_own_best: `INDEX ranking_own_best ON ranking (mode, outdone, player_name, ${BOARD_ORDER})`,
};

/**
 * Plain SQL, because on SQLite TypeORM adds a column by copying the table, and its indexes lose
 * their directions. MySQL commits each statement at once, so each is skipped if it has been done.
 */
export class LinkRanking1798156803000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const table = (await runner.getTable('ranking'))!;
    const columns = isMysql(runner)
      ? {
          run_id: 'varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NULL',
          outdone: 'tinyint NOT NULL DEFAULT 0',
        }
      : { run_id: 'varchar(32)', outdone: 'boolean NOT NULL DEFAULT (0)' };
    for (const [name, type] of Object.entries(columns)) {
      if (table.findColumnByName(name)) continue;
      await runner.query(
        `ALTER TABLE ranking ADD ${runner.dataSource.driver.escape(name)} ${type}`,
      );
    }

    await runner.query(`UPDATE ranking SET outdone = 1 WHERE id IN (SELECT id FROM (
      SELECT id, ROW_NUMBER() OVER (
        PARTITION BY mode, player_name, level, verified ORDER BY ${BOARD_ORDER}
      ) AS place FROM ranking) placed WHERE place > 1)`);

    const existing = table.indices.map((index) => index.name);
    for (const [name, definition] of Object.entries(INDEXES)) {
      if (!existing.includes(name)) await runner.query(`CREATE ${definition}`);
    }
    if (existing.includes('ranking_player')) await dropIndex(runner, 'ranking_player');
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const name of Object.keys(INDEXES)) await dropIndex(runner, name);
    await runner.query('ALTER TABLE ranking DROP COLUMN run_id');
    await runner.query('ALTER TABLE ranking DROP COLUMN outdone');
    await runner.query(
      `CREATE INDEX ranking_player ON ranking (mode, player_name, ${BOARD_ORDER})`,
    );
  }
}

async function dropIndex(runner: QueryRunner, name: string): Promise<void> {
  await runner.query(`DROP INDEX ${name}${isMysql(runner) ? ' ON ranking' : ''}`);
}
