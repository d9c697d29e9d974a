import { createConnection } from 'mysql2/promise';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { type DatabaseSettings, describeDatabase, type MysqlSettings } from '../settings/settings';
import { codeOf, messageOf, StartupError } from '../startup-error';
import { mysqlConnection } from './mysql-connection';
import { queueSqliteAccess } from './sqlite-queue';

/** Connects, creates the database if it is not there, and runs the pending migrations. */
export async function openDatabase(
  database: DatabaseSettings,
  options: DataSourceOptions,
): Promise<DataSource> {
  try {
    return await connect(options).catch(async (error: unknown) => {
      if (database.type !== 'mysql' || codeOf(error) !== 'ER_BAD_DB_ERROR') throw error;
      await createMysqlDatabase(database);
      return connect(options);
    });
  } catch (error) {
    const setting = database.type === 'mysql' ? 'DATABASE_URL' : 'DATA_DIR';
    throw new StartupError(
      `Cannot use ${describeDatabase(database)}: ${messageOf(error)}. Check ${setting}.`,
    );
  }
}

function connect(options: DataSourceOptions): Promise<DataSource> {
  // TypeORM's default logger prints plain text. This one speaks only under DEBUG=typeorm:*.
  const dataSource = new DataSource({ ...options, migrationsRun: true, logger: 'debug' });
  if (options.type === 'better-sqlite3') queueSqliteAccess(dataSource);
  return dataSource.initialize();
}

async function createMysqlDatabase(database: MysqlSettings): Promise<void> {
  const connection = await createConnection(mysqlConnection(database));
  try {
    await connection.query(
      `CREATE DATABASE IF NOT EXISTS ${connection.escapeId(database.name)} CHARACTER SET utf8mb4`,
    );
  } finally {
    await connection.end();
  }
}
