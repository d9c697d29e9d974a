import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from 'typeorm';
import {
  booleanColumn,
  idColumn,
  integerColumn,
  longTextColumn,
  textColumn,
  timeColumn,
} from './columns';

export class CreateCourse1798156807000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of tables(runner)) await runner.createTable(new Table(table), true);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of tables(runner)) await runner.dropTable(name);
  }
}

function tables(runner: QueryRunner): TableOptions[] {
  const [course, code] = [textColumn(runner, 'course', 32), textColumn(runner, 'code', 64)];
  const key = (length: number): ReturnType<typeof textColumn> => ({
    ...textColumn(runner, 'id', length),
    isPrimary: true,
  });
  const body = longTextColumn(runner, 'body');
  const counts = (...names: string[]): TableOptions['columns'] & object =>
    names.map((name) => integerColumn(runner, name));
  return [
    {
      name: 'course',
      columns: [
        ...[key(32), ...counts('position'), booleanColumn(runner, 'is_open')],
        ...[textColumn(runner, 'revision', 36), longTextColumn(runner, 'settings')],
      ],
    },
    { name: 'course_seed', columns: [key(32)] },
    {
      name: 'question',
      columns: [
        ...[idColumn(runner), course, code, textColumn(runner, 'status', 16)],
        ...[textColumn(runner, 'topic', 100), ...counts('version'), timeColumn('saved_at')],
        ...[longTextColumn(runner, 'search'), body],
      ],
      indices: [
        { name: 'question_code', columnNames: ['course', 'code'], isUnique: true },
        { name: 'question_order', columnNames: ['course', 'id'] },
        { name: 'question_status', columnNames: ['course', 'status', 'id'] },
      ],
    },
    {
      name: 'question_version',
      columns: [
        ...counts('question_id', 'version').map((column) => ({ ...column, isPrimary: true })),
        ...[course, timeColumn('saved_at'), body],
      ],
    },
    {
      name: 'question_tally',
      columns: [
        ...[course, code].map((column) => ({ ...column, isPrimary: true })),
        ...counts('answers', 'wrong', 'hardness'),
      ],
      indices: [{ name: 'question_tally_hardness', columnNames: ['course', 'hardness', 'code'] }],
    },
    {
      name: 'question_report',
      columns: [
        ...[idColumn(runner), course, code, timeColumn('at'), booleanColumn(runner, 'resolved')],
        ...[textColumn(runner, 'note', 500), textColumn(runner, 'shown', 1000)],
      ],
      indices: [{ name: 'question_report_order', columnNames: ['course', 'resolved', 'id'] }],
    },
    {
      name: 'feedback_receipt',
      columns: [key(64), timeColumn('at')],
      indices: [{ name: 'feedback_receipt_time', columnNames: ['at'] }],
    },
    {
      name: 'handbook_entry',
      columns: [idColumn(runner), course, code, textColumn(runner, 'kind', 16), body],
      indices: [{ name: 'handbook_entry_code', columnNames: ['course', 'code'], isUnique: true }],
    },
    {
      name: 'picture',
      columns: [
        ...[idColumn(runner), course, textColumn(runner, 'name', 150)],
        ...[textColumn(runner, 'digest', 64), textColumn(runner, 'type', 16), ...counts('bytes')],
        ...[{ ...timeColumn('retired_at'), isNullable: true }, longTextColumn(runner, 'data')],
      ],
      indices: [
        { name: 'picture_name', columnNames: ['course', 'name'] },
        { name: 'picture_digest', columnNames: ['digest'] },
      ],
    },
  ];
}
