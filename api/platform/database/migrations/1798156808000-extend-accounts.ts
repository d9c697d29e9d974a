import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from 'typeorm';
import { addColumn, dropIndex, nullableText, setIndex } from './alterations';
import { longTextColumn, textColumn, timeColumn } from './columns';

export class ExtendAccounts1798156808000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of tables(runner)) await runner.createTable(new Table(table), true);
    await addColumn(runner, 'session', 'idle_at', 'datetime(3)');
    await addColumn(runner, 'session', 'resume_key', nullableText(runner, 43));
    await addColumn(runner, 'account', 'sort_key', nullableText(runner, 191));
    await setIndex(runner, 'account', 'account_order', 'sort_key');
  }

  async down(runner: QueryRunner): Promise<void> {
    await dropIndex(runner, 'account', 'account_order');
    await runner.query('ALTER TABLE account DROP COLUMN sort_key');
    await runner.query('ALTER TABLE session DROP COLUMN resume_key');
    await runner.query('ALTER TABLE session DROP COLUMN idle_at');
    for (const { name } of tables(runner)) await runner.dropTable(name);
  }
}

function tables(runner: QueryRunner): TableOptions[] {
  const digest = { ...textColumn(runner, 'digest', 64), isPrimary: true };
  return [
    {
      name: 'known_browser',
      columns: [digest, timeColumn('expires_at')],
      indices: [{ name: 'known_browser_expiry', columnNames: ['expires_at'] }],
    },
    {
      name: 'deleted_account',
      columns: [digest, { ...textColumn(runner, 'pending_id', 24), isNullable: true }],
      indices: [{ name: 'deleted_account_pending', columnNames: ['pending_id'] }],
    },
    {
      name: 'progress_summary',
      columns: [
        { ...textColumn(runner, 'account_id', 24), isPrimary: true },
        textColumn(runner, 'version', 191),
        timeColumn('made_at'),
        timeColumn('expires_at'),
        longTextColumn(runner, 'body'),
      ],
      foreignKeys: [
        {
          name: 'progress_summary_account',
          columnNames: ['account_id'],
          referencedTableName: 'account',
          referencedColumnNames: ['id'],
          onDelete: 'CASCADE',
        },
      ],
    },
  ];
}
