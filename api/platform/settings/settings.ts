export interface MysqlSettings {
  readonly type: 'mysql';
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password: string;
  readonly name: string;
  /** Encrypts the connection and checks the server's certificate. */
  readonly tls: boolean;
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

/** The checked settings. A class, so that it can be injected. */
export abstract class Settings {
  abstract readonly host: string;
  abstract readonly port: number;
  abstract readonly database: DatabaseSettings;
  abstract readonly wordsFile: string;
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
