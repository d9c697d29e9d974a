import {
  type MigrationInterface,
  type QueryRunner,
  Table,
  type TableColumnOptions,
  type TableOptions,
} from 'typeorm';
import { addColumn, dropIndex, nullableText, setIndex } from './alterations';
import {
  booleanColumn,
  cascading,
  primary,
  idColumn,
  integerColumn,
  longTextColumn,
  textColumn,
  timeColumn,
} from './columns';

export class CreateClass1798156812000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of [...peopleTables(runner), ...workTables(runner)])
      await runner.createTable(new Table(table), true);
    await addColumn(runner, 'account', 'role', nullableText(runner, 16));
    await setIndex(runner, 'account', 'account_role', 'role');
    await addColumn(runner, 'journal_entry', 'actor', nullableText(runner, 60));
    await addColumn(runner, 'synced_event', 'arrived_at', 'double');
    await addColumn(runner, 'synced_event', 'done_at', 'double');
    await addColumn(runner, 'class_list', 'owner_id', nullableText(runner, 24));
    await setIndex(runner, 'class_list', 'class_list_owner', 'owner_id');
    // Two teachers may each have a "Unit 4".
    await dropIndex(runner, 'class_list', 'class_list_name');
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of [...peopleTables(runner), ...workTables(runner)].reverse())
      await runner.dropTable(name);
    await runner.query('DELETE FROM class_list WHERE owner_id IS NOT NULL');
    await runner.query('CREATE UNIQUE INDEX class_list_name ON class_list (name)');
    await dropIndex(runner, 'class_list', 'class_list_owner');
    await runner.query('ALTER TABLE class_list DROP COLUMN owner_id');
    await runner.query('ALTER TABLE synced_event DROP COLUMN done_at');
    await runner.query('ALTER TABLE synced_event DROP COLUMN arrived_at');
    await runner.query('ALTER TABLE journal_entry DROP COLUMN actor');
    await dropIndex(runner, 'account', 'account_role');
    await runner.query('ALTER TABLE account DROP COLUMN role');
  }
}

function peopleTables(runner: QueryRunner): TableOptions[] {
  const accountId = textColumn(runner, 'account_id', 24);
  const classId = integerColumn(runner, 'class_id');
  return [
    {
      name: 'sign_in_card',
      columns: [primary(accountId), textColumn(runner, 'digest', 64)],
      indices: [{ name: 'sign_in_card_digest', columnNames: ['digest'], isUnique: true }],
      foreignKeys: [cascading('sign_in_card_account', 'account_id', 'account')],
    },
    {
      name: 'school_class',
      columns: [
        idColumn(runner),
        textColumn(runner, 'name', 60),
        textColumn(runner, 'code', 8),
        textColumn(runner, 'time_zone', 64),
        booleanColumn(runner, 'is_archived'),
      ],
      indices: [{ name: 'school_class_code', columnNames: ['code'], isUnique: true }],
    },
    {
      name: 'class_member',
      columns: [
        idColumn(runner),
        classId,
        accountId,
        textColumn(runner, 'role', 16),
        textColumn(runner, 'name', 80),
        booleanColumn(runner, 'keeps_account'),
        timeColumn('since'),
      ],
      indices: [
        { name: 'class_member_once', columnNames: ['class_id', 'account_id'], isUnique: true },
        { name: 'class_member_account', columnNames: ['account_id'] },
      ],
      foreignKeys: [
        cascading('class_member_of_class', 'class_id', 'school_class'),
        cascading('class_member_of_account', 'account_id', 'account'),
      ],
    },
    {
      name: 'shown_list',
      columns: [primary(classId), primary(integerColumn(runner, 'list_id'))],
      indices: [{ name: 'shown_list_list', columnNames: ['list_id'] }],
      foreignKeys: [
        cascading('shown_list_of_class', 'class_id', 'school_class'),
        cascading('shown_list_of_list', 'list_id', 'class_list'),
      ],
    },
    {
      name: 'pupil_summary',
      columns: [
        primary(accountId),
        textColumn(runner, 'version', 191),
        integerColumn(runner, 'position'),
        longTextColumn(runner, 'figures'),
        longTextColumn(runner, 'record'),
      ],
      foreignKeys: [cascading('pupil_summary_of_account', 'account_id', 'account')],
    },
  ];
}

function workTables(runner: QueryRunner): TableOptions[] {
  const integer = (name: string): TableColumnOptions => integerColumn(runner, name);
  const work = [
    idColumn(runner),
    integer('class_id'),
    integer('version'),
    textColumn(runner, 'source', 191),
    longTextColumn(runner, 'title'),
  ];
  return [
    {
      name: 'assignment',
      columns: [
        ...work,
        textColumn(runner, 'goal', 16),
        textColumn(runner, 'scope', 191),
        integer('amount'),
        longTextColumn(runner, 'targets'),
        booleanColumn(runner, 'is_selection'),
        booleanColumn(runner, 'is_for_all'),
        textColumn(runner, 'due_day', 10),
        timeColumn('set_at'),
      ],
      indices: [
        { name: 'assignment_due', columnNames: ['class_id', 'due_day'] },
        { name: 'assignment_source', columnNames: ['source'] },
      ],
      foreignKeys: [cascading('assignment_of_class', 'class_id', 'school_class')],
    },
    {
      name: 'assignment_result',
      columns: [
        primary(integer('assignment_id')),
        primary(integer('member_id')),
        integer('version'),
        integer('percent'),
        { name: 'done_at', type: 'double', isNullable: true },
        { name: 'arrived_at', type: 'double', isNullable: true },
        longTextColumn(runner, 'remaining'),
        longTextColumn(runner, 'words'),
      ],
      indices: [{ name: 'assignment_result_member', columnNames: ['member_id'] }],
      foreignKeys: [
        cascading('assignment_result_of_assignment', 'assignment_id', 'assignment'),
        cascading('assignment_result_of_member', 'member_id', 'class_member'),
      ],
    },
    {
      name: 'class_test',
      columns: [
        ...work,
        textColumn(runner, 'language', 16),
        integer('minutes'),
        timeColumn('opens_at'),
        timeColumn('closes_at'),
        booleanColumn(runner, 'is_released'),
        integer('question_count'),
        longTextColumn(runner, 'questions'),
      ],
      indices: [{ name: 'class_test_closing', columnNames: ['class_id', 'closes_at'] }],
      foreignKeys: [cascading('class_test_of_class', 'class_id', 'school_class')],
    },
    {
      name: 'test_attempt',
      columns: [
        idColumn(runner),
        integer('test_id'),
        integer('member_id'),
        integer('seed'),
        { ...timeColumn('started_at'), isNullable: true },
        timeColumn('ends_at'),
        integer('extra_minutes'),
        integer('right_count'),
        longTextColumn(runner, 'answers'),
      ],
      indices: [
        { name: 'test_attempt_test', columnNames: ['test_id', 'member_id'] },
        { name: 'test_attempt_member', columnNames: ['member_id'] },
      ],
      foreignKeys: [
        cascading('test_attempt_of_test', 'test_id', 'class_test'),
        cascading('test_attempt_of_member', 'member_id', 'class_member'),
      ],
    },
  ];
}
