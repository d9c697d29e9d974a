import type { ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { DataSource } from 'typeorm';
import { openDatabase } from '../../api/platform/database/open-database';
import { readSettings } from '../../api/platform/settings/read-settings';
import { ormConfig } from '../../ormconfig';
import { findMysqld, startPrivateMysql } from '../../scripts/lib/private-mysql';
import { withFolder, withProcess } from '../launch';
import { Client } from './client';

/** A backend is a running MySQL server if it has `mysqlUrl`, and SQLite otherwise. */
export interface Backend {
  readonly name: string;
  readonly mysqlUrl?: string;
}

/** This is a migrated database, with the settings that point a server at it. */
export interface Database {
  readonly dataSource: DataSource;
  readonly env: Record<string, string>;
}

/**
 * Runs `work` on SQLite and then on MySQL, or only on the one that `BENCH_DATABASE` names. It
 * always starts a private MySQL with default settings, because no shared server should get this
 * much load.
 */
export async function onEachBackend(work: (backend: Backend) => Promise<void>): Promise<void> {
  const only = process.env.BENCH_DATABASE;
  if (only !== undefined && only !== 'sqlite' && only !== 'mysql') {
    throw new Error('BENCH_DATABASE must be sqlite or mysql.');
  }
  if (only !== 'mysql') await work({ name: 'SQLite' });
  if (only === 'sqlite') return;
  const mysqld = findMysqld();
  if (!mysqld) {
    console.log('\nMySQL is not measured: there is no mysqld on the PATH.');
    return;
  }
  await withFolder(async (folder) => {
    const mysql = await startPrivateMysql(mysqld, folder);
    await work({ name: mysql.version, mysqlUrl: mysql.url }).finally(() => mysql.stop());
  });
}

export function withDatabase<T>(
  { mysqlUrl }: Backend,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  return withFolder(async (folder) => {
    const env: Record<string, string> = mysqlUrl
      ? { DATABASE_URL: `${mysqlUrl}_${randomBytes(4).toString('hex')}` }
      : { DATA_DIR: folder };
    const { database } = readSettings(env);
    const dataSource = await openDatabase(database, ormConfig(database));
    return work({ dataSource, env }).finally(() => dataSource.destroy());
  });
}

/**
 * Runs the whole server, with its access log and rate limiter on, and gives `work` a client. The
 * server trusts the address that a client sends, as it would behind a proxy.
 */
export function withServer<T>(
  env: Record<string, string>,
  work: (client: Client, server: ChildProcess) => Promise<T>,
): Promise<T> {
  const script = join(__dirname, 'programs', 'full.js');
  return withProcess(script, { TRUST_PROXY: '1', ...env }, (url, server) =>
    work(new Client(`${url}api/`), server),
  );
}
