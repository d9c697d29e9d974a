import { type MigrationInterface, type QueryRunner, Table } from 'typeorm';
import { booleanColumn, idColumn, integerColumn, textColumn, timeColumn } from './columns';

const BOARD_ORDER = 'score DESC, max_combo DESC, created_at, id';

// Plain SQL, because TypeORM's TableIndex cannot mix directions as a board's order does.
const INDEXES = {
  ranking_board: `mode, ${BOARD_ORDER}`,
  ranking_level_board: `mode, level, ${BOARD_ORDER}`,
  ranking_player: `mode, player_name, ${BOARD_ORDER}`,
  ranking_time: 'mode, created_at',
};

export class CreateRanking1798156801000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const ranking = new Table({
      name: 'ranking',
      columns: [
        idColumn(runner),
        textColumn(runner, 'player_name', 24),
        { name: 'score', type: 'double' },
        integerColumn(runner, 'max_combo'),
        { ...integerColumn(runner, 'level'), isNullable: true },
        textColumn(runner, 'mode', 16),
        { name: 'wpm', type: 'double', isNullable: true },
        booleanColumn(runner, 'verified'),
        timeColumn('created_at'),
      ],
    });
    // MySQL commits each statement at once, so a start that was cut short may have left some.
    await runner.createTable(ranking, true);
    const existing = (await runner.getTable('ranking'))?.indices.map((index) => index.name);
    for (const [name, columns] of Object.entries(INDEXES)) {
      if (!existing?.includes(name)) {
        await runner.query(`CREATE INDEX ${name} ON ranking (${columns})`);
      }
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('ranking');
  }
}
