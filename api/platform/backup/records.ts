import type { DataSource } from 'typeorm';

// A backup is a header, then for each table a `TableStart` and its rows, then an `End`.

export const BACKUP_FORMAT = 'cybertyper-backup';
export const BACKUP_VERSION = 1;

export interface Header {
  readonly format: typeof BACKUP_FORMAT;
  readonly version: number;
  readonly createdAt: string;
  /** Those that had been run on the database, which so name its schema. */
  readonly migrations: readonly string[];
}

export interface TableStart {
  readonly table: string;
  readonly columns: readonly string[];
}

export interface End {
  readonly rows: number;
}

/** How many rows each table has. */
export type Counts = Record<string, number>;

/** Every table that has an entity, so a new module's are backed up with no word here. */
export function tablesOf(dataSource: DataSource): string[] {
  return dataSource.entityMetadatas.map(({ tableName }) => tableName);
}
