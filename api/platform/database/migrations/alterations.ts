import type { QueryRunner } from 'typeorm';
import { isMysql } from './columns';

// Released migrations are built from these: add helpers freely, but never change one.
// They are plain SQL, because on SQLite TypeORM alters a table by copying it, and its indexes lose
// their directions. MySQL commits each statement at once, so each may be done again.

export function nullableText(runner: QueryRunner, length: number): string {
  const text = isMysql(runner) ? ' CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NULL' : '';
  return `varchar(${length})${text}`;
}

export function flag(runner: QueryRunner): string {
  return isMysql(runner) ? 'tinyint NOT NULL DEFAULT 0' : 'boolean NOT NULL DEFAULT (0)';
}

export async function addColumn(
  runner: QueryRunner,
  table: string,
  name: string,
  type: string,
): Promise<void> {
  if (await runner.hasColumn(table, name)) return;
  await runner.query(`ALTER TABLE ${table} ADD ${runner.dataSource.driver.escape(name)} ${type}`);
}

/** In the place of any of that name. */
export async function setIndex(
  runner: QueryRunner,
  table: string,
  name: string,
  columns: string,
): Promise<void> {
  await dropIndex(runner, table, name);
  await runner.query(`CREATE INDEX ${name} ON ${table} (${columns})`);
}

export async function dropIndex(runner: QueryRunner, table: string, name: string): Promise<void> {
  if (!(await runner.getTable(table))!.indices.some((index) => index.name === name)) return;
  await runner.query(`DROP INDEX ${name}${isMysql(runner) ? ` ON ${table}` : ''}`);
}
