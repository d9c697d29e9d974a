import type { Counts } from '../api/platform/backup/records';
import { readSettings } from '../api/platform/settings/read-settings';
import { type DatabaseSettings, describeDatabase } from '../api/platform/settings/settings';
import { messageOf, StartupError } from '../api/platform/startup-error';

/** Reads the settings, and says on standard error which database they name. */
export function chosenDatabase(): DatabaseSettings {
  const { database } = readSettings();
  process.stderr.write(`Database: ${describeDatabase(database)}\n`);
  return database;
}

/** Puts "Cannot …" before the cause of a failure, unless that is a whole sentence already. */
export async function attempt<T>(what: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot ${what}: ${messageOf(error)}.`);
  }
}

export function printCounts(heading: string, counts: Counts): void {
  const lines = Object.entries(counts).map(([table, rows]) => `  ${table}: ${rows}\n`);
  process.stdout.write(`${heading}\n${lines.sort().join('')}`);
}
