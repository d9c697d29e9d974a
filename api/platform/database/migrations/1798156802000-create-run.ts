import { type MigrationInterface, type QueryRunner, Table } from 'typeorm';
import { integerColumn, longTextColumn, textColumn, timeColumn } from './columns';

export class CreateRun1798156802000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const revision = new Table({
      name: 'word_revision',
      columns: [
        { ...integerColumn(runner, 'id'), isPrimary: true },
        textColumn(runner, 'token', 36),
      ],
    });
    const wordSet = new Table({
      name: 'word_set',
      columns: [
        { ...textColumn(runner, 'digest', 64), isPrimary: true },
        integerColumn(runner, 'level'),
        timeColumn('dealt_at'),
        longTextColumn(runner, 'words'),
      ],
    });
    const run = new Table({
      name: 'run',
      columns: [
        { ...textColumn(runner, 'id', 32), isPrimary: true },
        textColumn(runner, 'player_name', 24),
        textColumn(runner, 'mode', 16),
        integerColumn(runner, 'level'),
        integerColumn(runner, 'rules_version'),
        integerColumn(runner, 'seed'),
        textColumn(runner, 'word_set', 64),
        timeColumn('issued_at'),
        { ...timeColumn('expires_at'), isNullable: true },
        { ...longTextColumn(runner, 'log'), isNullable: true },
      ],
      indices: [
        { name: 'run_expiry', columnNames: ['expires_at'] },
        { name: 'run_word_set', columnNames: ['word_set'] },
      ],
    });
    for (const table of [revision, wordSet, run]) await runner.createTable(table, true);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of ['run', 'word_set', 'word_revision']) await runner.dropTable(table);
  }
}
