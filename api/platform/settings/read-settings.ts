import { BlockList, isIP } from 'node:net';
import { join, resolve } from 'node:path';
import {
  isUsablePassword,
  MAX_PASSWORD_CHARACTERS,
  MIN_PASSWORD_CHARACTERS,
} from '../../../engine/player/password';
import { PACKAGE_ROOT } from '../package-info';
import { StartupError } from '../startup-error';
import { type Environment, readEnvironment } from './env-file';
import { type AdminSettings, LOG_LEVELS, type MysqlSettings, type Settings } from './settings';

const MAX_PROXIES = 10;
const MAX_MEGABYTES = 100_000_000;

/** Only these options may follow the database's name in DATABASE_URL. */
const TLS_OPTIONS = new Map<string, MysqlSettings['tls']>([
  ['', 'preferred'],
  ['?ssl=true', 'verified'],
  ['?ssl=false', 'off'],
]);

/**
 * Reads and checks every setting. An empty value counts as unset. A bad value throws an error that
 * names the setting.
 */
export function readSettings(environment: Environment = readEnvironment()): Settings {
  const read = (name: string): string | undefined => {
    const value = environment[name]?.trim();
    return value === '' ? undefined : value;
  };
  const databaseUrl = read('DATABASE_URL');
  const host = checkHost(read('HOST') ?? '127.0.0.1');
  const proxies = read('TRUST_PROXY');
  const isPrivate = isLoopback(host) && proxies === undefined && read('NODE_ENV') !== 'production';
  return {
    host,
    port: checkWholeNumber('PORT', read('PORT') ?? '3000', 65_535),
    database:
      databaseUrl === undefined
        ? { type: 'sqlite', file: resolve(read('DATA_DIR') ?? 'data', 'cybertyper.sqlite') }
        : checkDatabaseUrl(databaseUrl),
    brokerUrl: checkBrokerUrl(read('BROKER_URL')),
    minFreeDiskMegabytes: checkWholeNumber(
      'MIN_FREE_DISK_MB',
      read('MIN_FREE_DISK_MB') ?? '500',
      MAX_MEGABYTES,
    ),
    maxMysqlMegabytes: checkWholeNumber(
      'MAX_MYSQL_MB',
      read('MAX_MYSQL_MB') ?? '10000',
      MAX_MEGABYTES,
    ),
    wordsFile: resolve(read('WORDS_FILE') ?? join(PACKAGE_ROOT, 'words_data.json')),
    isWordsFileSet: read('WORDS_FILE') !== undefined,
    logLevel: checkOneOf('LOG_LEVEL', read('LOG_LEVEL') ?? 'info', LOG_LEVELS),
    unverifiedScores: checkUnverified(read('ACCEPT_UNVERIFIED_SCORES'), isPrivate),
    rateLimit: checkOneOf('RATE_LIMIT', read('RATE_LIMIT') ?? 'on', ['on', 'off']) === 'on',
    trustProxy: checkWholeNumber('TRUST_PROXY', proxies ?? '0', MAX_PROXIES),
    admin: checkAdmin(read('ADMIN_LOGIN'), read('ADMIN_PASSWORD') && environment.ADMIN_PASSWORD),
    tdkUrl: checkTdkUrl(read('TDK_URL')),
  };
}

function refuse(name: string, expected: string, value: string): never {
  throw new StartupError(`${name} must be ${expected}, not ${JSON.stringify(value)}.`);
}

function checkHost(value: string): string {
  const valid = isIP(value) !== 0 || /^[\w.-]+$/.test(value);
  return valid ? value : refuse('HOST', 'an IP address or a host name', value);
}

export function isLoopback(host: string): boolean {
  if (isIP(host) === 0) return host.toLowerCase() === 'localhost';
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return loopback.check(host, isIP(host) === 4 ? 'ipv4' : 'ipv6');
}

function checkWholeNumber(name: string, value: string, max: number): number {
  const valid = /^\d+$/.test(value) && Number(value) <= max;
  return valid ? Number(value) : refuse(name, `a whole number from 0 to ${max}`, value);
}

function checkOneOf<T extends string>(name: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  return choice ?? refuse(name, `one of ${choices.join(', ')}`, value);
}

function checkUnverified(
  value: string | undefined,
  isPrivate: boolean,
): Settings['unverifiedScores'] {
  if (value === undefined) return isPrivate ? 'direct' : 'none';
  const choice = checkOneOf('ACCEPT_UNVERIFIED_SCORES', value, ['true', 'false']);
  return choice === 'true' ? 'all' : 'none';
}

/** An address without a path gets the usual path of the TDK dictionary service. */
function checkTdkUrl(value?: string): string | undefined {
  if (value === undefined) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url?.username || url?.password) throw new StartupError('TDK_URL must name no user.');
  if (!url || !/^https?:$/.test(url.protocol)) refuse('TDK_URL', 'an http or https address', value);
  if (url.pathname === '/') url.pathname = '/gts';
  return url.href;
}

/** The error message never shows the value, because it may contain a password. */
function checkBrokerUrl(value?: string): string | undefined {
  if (value === undefined || (/^rediss?:\/\/./.test(value) && URL.canParse(value))) return value;
  throw new StartupError('BROKER_URL must look like redis://host:6379.');
}

/** The error messages never show the password. */
function checkAdmin(login?: string, password?: string): AdminSettings | undefined {
  if (login === undefined && password === undefined) return undefined;
  if (login === undefined) throw new StartupError('ADMIN_LOGIN must be set with ADMIN_PASSWORD.');
  if (password !== undefined && isUsablePassword(password)) return { login, password };
  throw new StartupError(
    `ADMIN_PASSWORD must be set with ADMIN_LOGIN, to ${MIN_PASSWORD_CHARACTERS} to ${MAX_PASSWORD_CHARACTERS} characters.`,
  );
}

/** The error messages never show the value, because it contains a password. */
function checkDatabaseUrl(value: string): MysqlSettings {
  const fail = (cause: string): never => {
    throw new StartupError(
      `DATABASE_URL must look like mysql://user:password@host:3306/name, but ${cause}.`,
    );
  };
  const decode = (part: string): string => {
    try {
      return decodeURIComponent(part);
    } catch {
      return fail('it has a bare % (write it as %25)');
    }
  };

  if (!value.startsWith('mysql://')) fail('it does not begin with mysql://');
  if (!URL.canParse(value)) fail('it is not a URL (percent-encode / ? and # in a password)');
  const url = new URL(value);
  const tls = TLS_OPTIONS.get(url.search);
  // An unknown option is refused and not ignored, because it may be meant to ask for encryption.
  if (url.hash || !tls) return fail('the only option that may follow is ?ssl=true or ?ssl=false');
  if (!url.username) fail('it names no user');
  if (url.pathname.length < 2) fail('it names no database');
  return {
    type: 'mysql',
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: url.port ? Number(url.port) : 3306,
    user: decode(url.username),
    password: decode(url.password),
    name: decode(url.pathname.slice(1)),
    tls,
  };
}
