import { existsSync } from 'node:fs';
import { createConnection } from 'mysql2/promise';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { type DatabaseSettings, describeDatabase, type MysqlSettings } from '../settings/settings';
import { codeOf, messageOf, StartupError } from '../startup-error';
import { isMysql } from './dialect';
import { mysqlConnection } from './mysql-connection';
import { queueSqliteAccess } from './sqlite-queue';

const LOCK_WAIT_SECONDS = 600;

/** Connects, creates the database if it is not there, and runs the pending migrations. */
export function openDatabase(
  database: DatabaseSettings,
  options: DataSourceOptions,
): Promise<DataSource> {
  return explainFailure(database, async () => {
    const dataSource = await connect(options).catch(async (error: unknown) => {
      if (database.type !== 'mysql' || codeOf(error) !== 'ER_BAD_DB_ERROR') throw error;
      await createMysqlDatabase(database);
      return connect(options);
    });
    return migrate(dataSource).then(
      () => dataSource,
      async (error: unknown) => {
        await dataSource.destroy();
        throw error;
      },
    );
  });
}

/** Connects to a database that is there already, and changes nothing in it. */
export function openExistingDatabase(
  database: DatabaseSettings,
  options: DataSourceOptions,
): Promise<DataSource> {
  return explainFailure(database, async () => {
    if (database.type === 'sqlite' && !existsSync(database.file)) {
      throw new Error('there is no such file, and only starting the server or a restore makes one');
    }
    return connect(options);
  });
}

async function explainFailure(
  database: DatabaseSettings,
  open: () => Promise<DataSource>,
): Promise<DataSource> {
  try {
    return await open();
  } catch (error) {
    const setting = database.type === 'mysql' ? 'DATABASE_URL' : 'DATA_DIR';
    const advice = /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '')
      ? 'Move it aside, with any -wal and -shm files beside it, and restore a backup'
      : `Check ${setting}`;
    throw new StartupError(
      `Cannot use ${describeDatabase(database)}: ${messageOf(error)}. ${advice}.`,
    );
  }
}

function connect(options: DataSourceOptions): Promise<DataSource> {
  // TypeORM's default logger prints plain text. This one speaks only under DEBUG=typeorm:*.
  const dataSource = new DataSource({ ...options, logger: 'debug' });
  if (options.type === 'better-sqlite3') queueSqliteAccess(dataSource);
  return dataSource.initialize();
}

/** Instances that start together on one MySQL take turns. The lock goes with its connection. */
async function migrate(dataSource: DataSource): Promise<void> {
  if (!isMysql(dataSource)) {
    await dataSource.runMigrations();
    return;
  }
  // A lock's name holds for the whole server, and has 64 characters at most.
  const name = "CONCAT('cybertyper ', RIGHT(DATABASE(), 48))";
  const holder = dataSource.createQueryRunner();
  try {
    const [{ taken }] = (await holder.query(
      `SELECT GET_LOCK(${name}, ${LOCK_WAIT_SECONDS}) AS taken`,
    )) as [{ taken: unknown }];
    if (Number(taken) !== 1) throw new Error('another instance is still migrating it');
    await dataSource.runMigrations();
    await holder.query(`SELECT RELEASE_LOCK(${name})`);
  } finally {
    await holder.release();
  }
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
