import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from 'typeorm';
import { addColumn, dropIndex, nullableText, setIndex } from './alterations';
import {
  booleanColumn,
  idColumn,
  integerColumn,
  longTextColumn,
  textColumn,
  timeColumn,
} from './columns';

const OWNED = ['run', 'ranking'];

export class CreateAccount1798156805000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of tables(runner)) await runner.createTable(new Table(table), true);
    for (const table of OWNED) {
      await addColumn(runner, table, 'account_id', nullableText(runner, 24));
      await setIndex(runner, table, `${table}_account`, 'account_id');
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of OWNED) {
      await dropIndex(runner, table, `${table}_account`);
      await runner.query(`ALTER TABLE ${table} DROP COLUMN account_id`);
    }
    for (const { name } of tables(runner)) await runner.dropTable(name);
  }
}

function tables(runner: QueryRunner): TableOptions[] {
  const visitor = [textColumn(runner, 'address', 45), textColumn(runner, 'device', 60)];
  const owner = textColumn(runner, 'account_id', 24);
  const content = [integerColumn(runner, 'bytes'), longTextColumn(runner, 'body')];
  return [
    {
      name: 'account',
      columns: [
        { ...textColumn(runner, 'id', 24), isPrimary: true },
        textColumn(runner, 'name', 24),
        textColumn(runner, 'name_key', 191),
        textColumn(runner, 'password_hash', 128),
        booleanColumn(runner, 'blocked'),
        timeColumn('created_at'),
        timeColumn('seen_at'),
        ...visitor,
        integerColumn(runner, 'stored_bytes'),
        { name: 'played_seconds', type: 'double' },
      ],
      indices: [{ name: 'account_name', columnNames: ['name_key'], isUnique: true }],
    },
    {
      name: 'session',
      columns: [
        { ...textColumn(runner, 'digest', 64), isPrimary: true },
        textColumn(runner, 'holder', 24),
        timeColumn('expires_at'),
      ],
      indices: [
        { name: 'session_holder', columnNames: ['holder'] },
        { name: 'session_expiry', columnNames: ['expires_at'] },
      ],
    },
    {
      name: 'lockout',
      columns: [
        { ...textColumn(runner, 'login', 64), isPrimary: true },
        { ...textColumn(runner, 'address', 45), isPrimary: true },
        textColumn(runner, 'tries', 100),
        timeColumn('tried_at'),
      ],
    },
    {
      name: 'sign_in',
      columns: [
        idColumn(runner),
        owner,
        timeColumn('at'),
        textColumn(runner, 'outcome', 16),
        ...visitor,
      ],
      indices: [
        { name: 'sign_in_account', columnNames: ['account_id', 'id'] },
        { name: 'sign_in_time', columnNames: ['at'] },
      ],
    },
    {
      name: 'synced_event',
      columns: [
        { ...owner, isPrimary: true },
        { ...integerColumn(runner, 'position'), isPrimary: true },
        textColumn(runner, 'mark', 8),
        textColumn(runner, 'name', 81),
        ...content,
      ],
      indices: [{ name: 'synced_event_name', columnNames: ['account_id', 'name'], isUnique: true }],
    },
    {
      name: 'synced_list',
      columns: [
        { ...owner, isPrimary: true },
        { ...textColumn(runner, 'id', 64), isPrimary: true },
        { name: 'changed_at', type: 'double' },
        ...content,
      ],
    },
  ];
}
