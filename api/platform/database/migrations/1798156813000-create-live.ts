import {
  type MigrationInterface,
  type QueryRunner,
  Table,
  type TableColumnOptions,
  type TableOptions,
} from 'typeorm';
import {
  booleanColumn,
  cascading,
  idColumn,
  integerColumn,
  longTextColumn,
  primary,
  textColumn,
  timeColumn,
} from './columns';

export class CreateLive1798156813000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of [...classTables(runner), ...roomTables(runner)])
      await runner.createTable(new Table(table), true);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of [...classTables(runner), ...roomTables(runner)].reverse())
      await runner.dropTable(name);
  }
}

function nullable(column: TableColumnOptions): TableColumnOptions {
  return { ...column, isNullable: true };
}

function classTables(runner: QueryRunner): TableOptions[] {
  const integer = (name: string): TableColumnOptions => integerColumn(runner, name);
  return [
    {
      name: 'class_game',
      columns: [
        idColumn(runner),
        integer('class_id'),
        textColumn(runner, 'game', 16),
        textColumn(runner, 'title', 191),
        timeColumn('started_at'),
      ],
      indices: [{ name: 'class_game_class', columnNames: ['class_id'] }],
      foreignKeys: [cascading('class_game_of_class', 'class_id', 'school_class')],
    },
    {
      name: 'class_game_result',
      columns: [
        primary(integer('game_id')),
        primary(integer('member_id')),
        integer('seat_number'),
        integer('score'),
        integer('hits'),
        integer('misses'),
      ],
      indices: [{ name: 'class_game_result_member', columnNames: ['member_id'] }],
      foreignKeys: [
        cascading('class_game_result_of_game', 'game_id', 'class_game'),
        cascading('class_game_result_of_member', 'member_id', 'class_member'),
      ],
    },
  ];
}

function roomTables(runner: QueryRunner): TableOptions[] {
  const integer = (name: string): TableColumnOptions => integerColumn(runner, name);
  const text = (name: string, length: number): TableColumnOptions =>
    textColumn(runner, name, length);
  return [
    {
      name: 'live_room',
      columns: [
        idColumn(runner),
        text('code', 6),
        text('key_digest', 64),
        nullable(text('host_id', 24)),
        nullable(integer('class_id')),
        integer('version'),
        longTextColumn(runner, 'settings'),
        longTextColumn(runner, 'words'),
        booleanColumn(runner, 'is_locked'),
        booleanColumn(runner, 'has_generated_names'),
        timeColumn('changed_at'),
      ],
      indices: [
        { name: 'live_room_code', columnNames: ['code'], isUnique: true },
        { name: 'live_room_key', columnNames: ['key_digest'], isUnique: true },
        { name: 'live_room_host', columnNames: ['host_id'] },
        { name: 'live_room_class', columnNames: ['class_id'] },
      ],
      foreignKeys: [
        cascading('live_room_of_host', 'host_id', 'account'),
        cascading('live_room_of_class', 'class_id', 'school_class'),
      ],
    },
    {
      name: 'live_seat',
      columns: [
        idColumn(runner),
        integer('room_id'),
        nullable(text('key_digest', 64)),
        nullable(text('account_id', 24)),
        nullable(text('session_digest', 64)),
        text('page', 64),
        text('name', 60),
        nullable(text('partner', 60)),
        text('generated_name', 60),
        text('status', 16),
      ],
      indices: [
        { name: 'live_seat_room', columnNames: ['room_id'] },
        { name: 'live_seat_account', columnNames: ['account_id'] },
      ],
      foreignKeys: [
        cascading('live_seat_of_room', 'room_id', 'live_room'),
        cascading('live_seat_of_account', 'account_id', 'account'),
      ],
    },
    {
      name: 'live_round',
      columns: [
        idColumn(runner),
        integer('room_id'),
        integer('number'),
        longTextColumn(runner, 'setup'),
        longTextColumn(runner, 'clock'),
        booleanColumn(runner, 'is_boss_beaten'),
        nullable(longTextColumn(runner, 'duel')),
        nullable(integer('class_game_id')),
      ],
      indices: [
        { name: 'live_round_once', columnNames: ['room_id', 'number'], isUnique: true },
        { name: 'live_round_class_game', columnNames: ['class_game_id'] },
      ],
      foreignKeys: [
        cascading('live_round_of_room', 'room_id', 'live_room'),
        cascading('live_round_of_class_game', 'class_game_id', 'class_game'),
      ],
    },
    {
      name: 'live_play',
      columns: [
        primary(integer('round_id')),
        primary(integer('seat_id')),
        integer('team'),
        integer('first_tick'),
        integer('progress'),
        longTextColumn(runner, 'standing'),
        longTextColumn(runner, 'log'),
      ],
      indices: [{ name: 'live_play_seat', columnNames: ['seat_id'] }],
      foreignKeys: [
        cascading('live_play_of_round', 'round_id', 'live_round'),
        cascading('live_play_of_seat', 'seat_id', 'live_seat'),
      ],
    },
  ];
}
