import { existsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Option } from 'commander';
import type { Counts } from '../api/platform/backup/records';
import { readSettings } from '../api/platform/settings/read-settings';
import { type DatabaseSettings, describeDatabase } from '../api/platform/settings/settings';
import { codeOf, messageOf, StartupError } from '../api/platform/startup-error';

const PROGRESS_STEP = 10_000;
const BACKUP_FILE = /\.gz$/i;
const DATABASE_FILE = /cybertyper\.sqlite(-wal|-shm)?$/i;

/** For the person at the terminal, on standard error. */
export function say(lines: string | readonly string[]): void {
  process.stderr.write(
    [lines]
      .flat()
      .map((line) => `${line}\n`)
      .join(''),
  );
}

/** The command's result. A reader that has seen enough, as `head` has, is no failure. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    // The callback is told too, but a stream with no listener would throw.
    if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => undefined);
    process.stdout.write(text, (error) => {
      const isDone = !error || ['EPIPE', 'ERR_STREAM_DESTROYED'].includes(codeOf(error) ?? '');
      if (isDone) resolve();
      else reject(error);
    });
  });
}

/** For a command whose result is a file. The `>` of Windows PowerShell garbles all but ASCII. */
export function outputOption(): Option {
  return new Option('--output <file>', 'write to this file, not to standard output');
}

/** Writes the command's result to the file that `--output` names, or prints it if there is none. */
export async function writeOutput(text: string, file: string | undefined): Promise<void> {
  if (file === undefined) return print(text);
  checkOutput(file);
  await attempt(`write ${file}`, () => writeFile(file, text));
  say(`Wrote ${file}.`);
}

/** A command that stores something calls this first, so that it cannot fail once that is done. */
export function checkOutput(file: string | undefined, input?: string): void {
  const cause = file === undefined ? undefined : findOutputFault(file, input);
  if (cause) throw new StartupError(`Cannot write ${file!}: ${cause}.`);
}

function findOutputFault(file: string, input: string | undefined): string | undefined {
  if (DATABASE_FILE.test(file)) return 'that name is the database itself';
  if (!existsSync(dirname(file))) return 'there is no such folder';
  if (!existsSync(file)) return undefined;
  if (BACKUP_FILE.test(file)) return 'it would replace a backup';
  const isInput =
    input !== undefined && existsSync(input) && identityOf(input) === identityOf(file);
  return isInput ? 'it would replace the file that is being read' : undefined;
}

function identityOf(file: string): string {
  const { dev, ino } = statSync(file, { bigint: true });
  return [dev, ino].join();
}

/** Says nothing of work that is soon done. */
export function showProgress(what: string): (done: number, total: number) => void {
  return (done, total): void => {
    const isDue = done % PROGRESS_STEP === 0 || (done === total && total > PROGRESS_STEP);
    if (isDue) say(`${what}: ${done} of ${total}`);
  };
}

/** Reads the settings, and says on standard error which database they name. */
export function chosenDatabase(): DatabaseSettings {
  const { database } = readSettings();
  say(`Database: ${describeDatabase(database)}`);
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

export function printCounts(heading: string, counts: Counts): Promise<void> {
  const lines = Object.entries(counts).map(([table, rows]) => `  ${table}: ${rows}\n`);
  return print(`${heading}\n${lines.sort().join('')}`);
}
