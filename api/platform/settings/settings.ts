export interface MysqlSettings {
  readonly type: 'mysql';
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password: string;
  readonly name: string;
  /**
   * `preferred` encrypts if the server offers TLS. `verified` requires TLS and checks the
   * certificate.
   */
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
  'BROKER_URL',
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

/** These are the checked settings. They are a class, so that Nest can inject them. */
export abstract class Settings {
  abstract readonly host: string;
  abstract readonly port: number;
  abstract readonly database: DatabaseSettings;
  /** Instances share Live's rooms through the Valkey or Redis server at this address. */
  abstract readonly brokerUrl?: string;
  /** Uploads must leave this much free on the disk that holds SQLite. */
  abstract readonly minFreeDiskMegabytes: number;
  /** Uploads may not take a MySQL database past this size. */
  abstract readonly maxMysqlMegabytes: number;
  abstract readonly wordsFile: string;
  /**
   * Says whether `WORDS_FILE` is set, even if it names the shipped file, which is also the default.
   */
  abstract readonly isWordsFileSet: boolean;
  abstract readonly logLevel: (typeof LOG_LEVELS)[number];
  /** This says whose scores are stored without a run. `direct` excludes forwarded requests. */
  abstract readonly unverifiedScores: 'all' | 'direct' | 'none';
  abstract readonly rateLimit: boolean;
  /** This is the number of proxies in front of the server. */
  abstract readonly trustProxy: number;
  /** This admin has no account. Accounts can be admins too. */
  abstract readonly admin?: AdminSettings;
  /**
   * Crush looks up Turkish words at this address, with the word added. If it is unset, Crush looks
   * nothing up.
   */
  abstract readonly tdkUrl?: string;
}

/** Describes a database for people to read. The text never includes the password. */
export function describeDatabase(database: DatabaseSettings): string {
  return database.type === 'sqlite'
    ? `SQLite at ${database.file}`
    : `MySQL at ${database.host}:${database.port}/${database.name}`;
}
