import type { QueryRunner, TableColumnOptions, TableForeignKeyOptions } from 'typeorm';

// Released migrations are built from these: add helpers freely, but never change one.

export function isMysql(runner: QueryRunner): boolean {
  return runner.dataSource.options.type === 'mysql';
}

export function idColumn(runner: QueryRunner): TableColumnOptions {
  return {
    ...integerColumn(runner, 'id'),
    isPrimary: true,
    isGenerated: true,
    generationStrategy: 'increment',
  };
}

export function integerColumn(runner: QueryRunner, name: string): TableColumnOptions {
  return { name, type: isMysql(runner) ? 'int' : 'integer' };
}

export function booleanColumn(runner: QueryRunner, name: string): TableColumnOptions {
  return { name, type: isMysql(runner) ? 'tinyint' : 'boolean' };
}

/**
 * Compared byte for byte, as SQLite does. MySQL's default collations take resume for résumé, and
 * one emoji for another. With no `length` it is a `text` column.
 */
export function textColumn(runner: QueryRunner, name: string, length?: number): TableColumnOptions {
  return {
    name,
    ...(length === undefined ? { type: 'text' } : { type: 'varchar', length: String(length) }),
    ...(isMysql(runner) && { charset: 'utf8mb4', collation: 'utf8mb4_bin' }),
  };
}

/** MySQL's `text` holds only 64 kB. */
export function longTextColumn(runner: QueryRunner, name: string): TableColumnOptions {
  return { ...textColumn(runner, name), type: isMysql(runner) ? 'longtext' : 'text' };
}

/** Without a stated precision MySQL rounds milliseconds, MariaDB cuts them and SQLite keeps them. */
export function timeColumn(name: string): TableColumnOptions {
  return { name, type: 'datetime', precision: 3 };
}

export function primary(column: TableColumnOptions): TableColumnOptions {
  return { ...column, isPrimary: true };
}

export function cascading(
  name: string,
  column: string,
  referencedTableName: string,
): TableForeignKeyOptions {
  return {
    name,
    columnNames: [column],
    referencedTableName,
    referencedColumnNames: ['id'],
    onDelete: 'CASCADE',
  };
}
