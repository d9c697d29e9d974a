import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { readSettings } from '../../api/platform/settings/read-settings';
import { ROOT } from '../support/files';
import { command } from '../support/process';

test('a setting that is missing or empty takes its default', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toEqual({
    host: '127.0.0.1',
    port: 3000,
    database: { type: 'sqlite', file: resolve('data', 'cybertyper.sqlite') },
    minFreeDiskMegabytes: 500,
    maxMysqlMegabytes: 10_000,
    wordsFile: join(ROOT, 'words_data.json'),
    isWordsFileSet: false,
    logLevel: 'info',
    unverifiedScores: 'direct',
    rateLimit: true,
    trustProxy: 0,
  });
});

test('the help of serve and the manual name every setting that is read', async () => {
  const read = new Set<string>();
  readSettings(new Proxy({}, { get: (_, name: string) => void read.add(name) }));
  read.delete('NODE_ENV');
  const help = (await command({}, 'serve', '--help')).stdout;
  const manual = readFileSync(join(ROOT, 'docs/running.md'), 'utf8');
  for (const text of [help, manual]) {
    expect(text.match(/[A-Z_]+/g)).toEqual(expect.arrayContaining(['PORT', ...read]));
  }
});

test('any percent-encoded password arrives whole', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (password) => {
      const DATABASE_URL = `mysql://me:${encodeURIComponent(password)}@[::1]/game`;
      expect(readSettings({ DATABASE_URL }).database).toEqual({
        type: 'mysql',
        host: '::1',
        port: 3306,
        user: 'me',
        password,
        name: 'game',
        tls: 'preferred',
      });
    }),
  );
});

test.each([
  ['PORT', '65536', 'a whole number'],
  ['PORT', '80.5', 'a whole number'],
  ['HOST', 'http://localhost', 'an IP address or a host name'],
  ['LOG_LEVEL', 'loud', 'one of debug, info'],
  ['ACCEPT_UNVERIFIED_SCORES', 'yes', 'one of true, false'],
  ['RATE_LIMIT', '100', 'one of on, off'],
  ['TRUST_PROXY', 'true', 'a whole number'],
  ['TDK_URL', 'sozluk.example', 'an http or https address'],
  ['TDK_URL', 'https://me:hunter2@sozluk.example', 'no user'],
  ['DATABASE_URL', 'mysql://me:hunter2@localhost', 'names no database'],
  ['DATABASE_URL', 'mysql://localhost/game', 'names no user'],
  ['DATABASE_URL', 'mysql://me:hunter2#1@localhost/game', 'percent-encode'],
  ['DATABASE_URL', 'mysql://me:hunter2%@localhost/game', 'bare %'],
  ['DATABASE_URL', 'mysql://me:hunter2@localhost/game?sslmode=require', 'the only option'],
])('%s=%s is refused by name, and no password is shown', (name, value, cause) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must .*${cause}`));
  expect(read).not.toThrow('hunter2');
});

test('the admin needs both a login and a password of 8 characters, which is never shown', () => {
  const admin = (ADMIN_LOGIN?: string, ADMIN_PASSWORD?: string) =>
    readSettings({ ADMIN_LOGIN, ADMIN_PASSWORD }).admin;
  expect(admin('', '')).toBeUndefined();
  expect(admin('teacher', 'hunter22')).toEqual({ login: 'teacher', password: 'hunter22' });
  expect(() => admin('teacher')).toThrow(/^ADMIN_PASSWORD must/);
  expect(() => admin(undefined, 'hunter22')).toThrow(/^ADMIN_LOGIN must/);
  expect(() => admin('teacher', 'hunter2')).toThrow(/^ADMIN_PASSWORD must .*8/);
  expect(() => admin('teacher', 'hunter2')).not.toThrow('hunter2');
});

test.each([
  [{ HOST: 'localhost' }, 'direct'],
  [{ HOST: '::1' }, 'direct'],
  [{ HOST: '127.8.0.1', NODE_ENV: 'test' }, 'direct'],
  [{ HOST: '0.0.0.0' }, 'none'],
  [{ HOST: '::' }, 'none'],
  [{ HOST: '127.school.test' }, 'none'],
  [{ TRUST_PROXY: '1' }, 'none'],
  [{ NODE_ENV: 'production' }, 'none'],
  [{ ACCEPT_UNVERIFIED_SCORES: 'false' }, 'none'],
  [{ ACCEPT_UNVERIFIED_SCORES: 'true', HOST: '0.0.0.0', NODE_ENV: 'production' }, 'all'],
])('under %j, unverified scores are taken from: %s', (environment, from) => {
  expect(readSettings(environment).unverifiedScores).toBe(from);
});
