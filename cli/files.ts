import type { DataSource } from 'typeorm';
import { isDatabaseMissing, openExistingDatabase } from '../api/platform/database/open-database';
import { readSmallFile } from '../api/platform/read-file';
import { messageOf } from '../api/platform/startup-error';
import { FormatError } from '../formats/format-error';
import { ormConfig } from '../ormconfig';
import { chosenDatabase, say } from './output';

// What the commands that import and export have in common.

export async function readFileWith<T>(
  file: string,
  maxMegabytes: number,
  read: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  const bytes = await readSmallFile(file, maxMegabytes);
  if (bytes.length > 2 ** 20) say(`Reading ${file}...`);
  try {
    return await read(bytes);
  } catch (error) {
    if (!(error instanceof FormatError) || error.fault !== 'encoding') throw error;
    throw new FormatError(`${error.message}. Name its encoding, as in --encoding windows-1251`);
  }
}

class EmptyDatabaseError extends Error {}

/** Opens the database, which must have that table. `things` are what it holds, for the message. */
export async function openWith(table: string, things: string): Promise<DataSource> {
  const database = chosenDatabase();
  const dataSource = await openExistingDatabase(database, ormConfig(database));
  const runner = dataSource.createQueryRunner();
  try {
    if (await runner.hasTable(table).finally(() => runner.release())) return dataSource;
    throw new EmptyDatabaseError(`the database has no ${things} yet. Start the server once`);
  } catch (error) {
    await dataSource.destroy();
    throw error;
  }
}

/** A file can be checked where there is no database yet. Then this says so, and gives nothing. */
export async function openForDryRun(
  table: string,
  things: string,
): Promise<DataSource | undefined> {
  try {
    return await openWith(table, things);
  } catch (error) {
    const isNew = error instanceof EmptyDatabaseError || isDatabaseMissing(error);
    const cause = isNew ? 'Nothing is stored yet' : messageOf(error).replace(/\.$/, '');
    say(`${cause}. The file is checked by itself.`);
    return undefined;
  }
}
