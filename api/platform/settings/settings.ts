export interface MysqlSettings {
  readonly type: 'mysql';
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password: string;
  readonly name: string;
  /** `preferred` encrypts if the server offers it. `verified` insists, and checks the certificate. */
  readonly tls: 'verified' | 'preferred' | 'off';
}

export interface SqliteSettings {
  readonly type: 'sqlite';
  readonly file: string;
}

export type DatabaseSettings = MysqlSettings | SqliteSettings;

export interface AdminSettings {
  readonly login: string;
  readonly password: string;
}

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const SETTING_NAMES: readonly string[] = [
  'PORT',
  'HOST',
  'DATABASE_URL',
  'DATA_DIR',
  'MIN_FREE_DISK_MB',
  'MAX_MYSQL_MB',
  'WORDS_FILE',
  'LOG_LEVEL',
  'ACCEPT_UNVERIFIED_SCORES',
  'RATE_LIMIT',
  'TRUST_PROXY',
  'ADMIN_LOGIN',
  'ADMIN_PASSWORD',
  'TDK_URL',
];

/** The checked settings. A class, so that it can be injected. */
export abstract class Settings {
  abstract readonly host: string;
  abstract readonly port: number;
  abstract readonly database: DatabaseSettings;
  /** Uploads must leave this much free on the disk that holds SQLite. */
  abstract readonly minFreeDiskMegabytes: number;
  /** Uploads may not take a MySQL database past this size. */
  abstract readonly maxMysqlMegabytes: number;
  abstract readonly wordsFile: string;
  /** Tells the shipped file by default from the shipped file by name. */
  abstract readonly isWordsFileSet: boolean;
  abstract readonly logLevel: (typeof LOG_LEVELS)[number];
  /** Whose scores are stored without a run. `direct` leaves out requests that were forwarded. */
  abstract readonly unverifiedScores: 'all' | 'direct' | 'none';
  abstract readonly rateLimit: boolean;
  /** How many proxies stand in front. */
  abstract readonly trustProxy: number;
  /** Without it there is no admin panel. */
  abstract readonly admin?: AdminSettings;
  /** Where Crush looks Turkish words up, less the word. Without it, it never does. */
  abstract readonly tdkUrl?: string;
}

/** Names a database for people. Never includes the password. */
export function describeDatabase(database: DatabaseSettings): string {
  return database.type === 'sqlite'
    ? `SQLite at ${database.file}`
    : `MySQL at ${database.host}:${database.port}/${database.name}`;
}
