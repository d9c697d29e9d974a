import { type MigrationInterface, type QueryRunner, Table } from 'typeorm';
import { idColumn, integerColumn, textColumn } from './columns';

export class CreateWord1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const word = new Table({
      name: 'word',
      columns: [
        idColumn(runner),
        textColumn(runner, 'word', 40),
        integerColumn(runner, 'level'),
        integerColumn(runner, 'points'),
        { ...textColumn(runner, 'meaning', 255), isNullable: true },
        { ...textColumn(runner, 'translations'), isNullable: true },
      ],
      indices: [
        { name: 'word_text', columnNames: ['word'], isUnique: true },
        { name: 'word_level', columnNames: ['level', 'word'] },
      ],
    });
    const source = new Table({
      name: 'word_source',
      columns: [{ ...textColumn(runner, 'digest', 64), isPrimary: true }],
    });
    // MySQL commits each table at once, so a start that was cut short may have left one.
    await runner.createTable(word, true);
    await runner.createTable(source, true);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropTable('word_source');
    await runner.dropTable('word');
  }
}
