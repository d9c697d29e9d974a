import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from 'typeorm';
import { addColumn, dropIndex, nullableText } from './alterations';
import { idColumn, integerColumn, longTextColumn, textColumn, timeColumn } from './columns';

export class TrackImports1798156809000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.createTable(new Table(recordTable(runner)), true);
    await runner.createTable(new Table(partTable(runner)), true);
    await addColumn(runner, 'class_list', 'version', 'integer NOT NULL DEFAULT 1');
    await addColumn(runner, 'class_list', 'name_key', nullableText(runner, 64));
    await dropIndex(runner, 'class_list', 'class_list_name_key');
    await runner.query('CREATE UNIQUE INDEX class_list_name_key ON class_list (name_key)');
    await addColumn(runner, 'word_source', 'origin', nullableText(runner, 16));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE word_source DROP COLUMN origin');
    await dropIndex(runner, 'class_list', 'class_list_name_key');
    await runner.query('ALTER TABLE class_list DROP COLUMN name_key');
    await runner.query('ALTER TABLE class_list DROP COLUMN version');
    await runner.dropTable('import_part');
    await runner.dropTable('import_record');
  }
}

function recordTable(runner: QueryRunner): TableOptions {
  return {
    name: 'import_record',
    columns: [
      idColumn(runner),
      textColumn(runner, 'kind', 32),
      textColumn(runner, 'scope', 64),
      timeColumn('imported_at'),
      integerColumn(runner, 'added'),
      integerColumn(runner, 'updated'),
      integerColumn(runner, 'removed'),
      integerColumn(runner, 'characters'),
    ],
  };
}

function partTable(runner: QueryRunner): TableOptions {
  return {
    name: 'import_part',
    columns: [idColumn(runner), integerColumn(runner, 'record_id'), longTextColumn(runner, 'body')],
    indices: [{ name: 'import_part_record', columnNames: ['record_id'] }],
    foreignKeys: [
      {
        name: 'import_part_of_record',
        columnNames: ['record_id'],
        referencedTableName: 'import_record',
        referencedColumnNames: ['id'],
        onDelete: 'CASCADE',
      },
    ],
  };
}
