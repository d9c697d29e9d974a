import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from 'typeorm';
import { addColumn, dropIndex, flag, setIndex } from './alterations';
import { idColumn, integerColumn, longTextColumn, textColumn, timeColumn } from './columns';

const BOARD_ORDER = 'score DESC, max_combo DESC, created_at, id';

/** What follows `mode`, and now `hidden`, so that hidden rows cost a board nothing. */
const BOARDS = {
  ranking_board: BOARD_ORDER,
  ranking_level_board: `level, ${BOARD_ORDER}`,
  ranking_day: `day, ${BOARD_ORDER}`,
};

export class CreateAdmin1798156806000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of tables(runner)) await runner.createTable(new Table(table), true);
    await addColumn(runner, 'ranking', 'hidden', flag(runner));
    await setIndex(runner, 'ranking', 'ranking_hidden', 'hidden, id');
    for (const [name, rest] of Object.entries(BOARDS)) {
      await setIndex(runner, 'ranking', name, `mode, hidden, ${rest}`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const [name, rest] of Object.entries(BOARDS)) {
      await setIndex(runner, 'ranking', name, `mode, ${rest}`);
    }
    await dropIndex(runner, 'ranking', 'ranking_hidden');
    await runner.query('ALTER TABLE ranking DROP COLUMN hidden');
    for (const { name } of tables(runner)) await runner.dropTable(name);
  }
}

function tables(runner: QueryRunner): TableOptions[] {
  return [
    {
      name: 'journal_entry',
      columns: [
        idColumn(runner),
        timeColumn('at'),
        textColumn(runner, 'action', 32),
        textColumn(runner, 'subject', 1000),
        textColumn(runner, 'address', 45),
        textColumn(runner, 'device', 60),
      ],
      indices: [{ name: 'journal_entry_time', columnNames: ['at'] }],
    },
    {
      name: 'class_list',
      columns: [
        idColumn(runner),
        textColumn(runner, 'name', 60),
        integerColumn(runner, 'size'),
        longTextColumn(runner, 'words'),
      ],
      indices: [{ name: 'class_list_name', columnNames: ['name'], isUnique: true }],
    },
    {
      name: 'word_miss',
      columns: [
        { ...textColumn(runner, 'word', 40), isPrimary: true },
        integerColumn(runner, 'games'),
      ],
      indices: [{ name: 'word_miss_games', columnNames: ['games', 'word'] }],
    },
  ];
}
