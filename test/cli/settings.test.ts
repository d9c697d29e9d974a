import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { parseEnvFile } from '../../api/platform/settings/env-file';
import { readSettings } from '../../api/platform/settings/read-settings';
import { SETTING_NAMES } from '../../api/platform/settings/settings';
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
  expect([...read].sort()).toEqual([...SETTING_NAMES].sort());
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
  ['MIN_FREE_DISK_MB', '1GB', 'a whole number'],
  ['MAX_MYSQL_MB', '-1', 'a whole number'],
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

test.each([
  ['', 'preferred'],
  ['?ssl=true', 'verified'],
  ['?ssl=false', 'off'],
])('a DATABASE_URL that ends in "%s" has TLS %s', (ending, tls) => {
  expect(readSettings({ DATABASE_URL: `mysql://me@db/game${ending}` }).database).toMatchObject({
    tls,
  });
});

describe('.env', () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const TEXT = 'ADMIN_LOGIN=Ёқубжон\r\n# a note\r\nPORT=80\r\n';

  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-16, as Windows PowerShell saves it', utf16(TEXT)],
    ['big-endian UTF-16', utf16(TEXT).swap16()],
  ])('is read as %s', (_, bytes) => {
    expect(parseEnvFile(bytes)).toEqual({ ADMIN_LOGIN: 'Ёқубжон', PORT: '80' });
  });

  test.each([
    ["ADMIN_PASSWORD='teacher1#Kx$93 vQ' # a note", { ADMIN_PASSWORD: 'teacher1#Kx$93 vQ' }],
    ['ADMIN_PASSWORD="it\'s #1"', { ADMIN_PASSWORD: "it's #1" }],
    ['ADMIN_PASSWORD=chalk and talk # a note', { ADMIN_PASSWORD: 'chalk and talk' }],
    ['  export PORT = 80 #a note\n\nHOST=\nTDK_URL= # none', { PORT: '80', HOST: '', TDK_URL: '' }],
    ['DATA_DIR=C:\\new folder', { DATA_DIR: 'C:\\new folder' }],
    ['OTHER=$HOME#1\nKEY="two\nlines"\nPORT=80', { OTHER: '$HOME', KEY: 'two\nlines', PORT: '80' }],
  ])('takes %j', (text, settings) => {
    expect(parseEnvFile(Buffer.from(text))).toEqual(settings);
  });

  test.each<[string | Buffer, RegExp]>([
    ['ADMIN_PASSWORD=hunter22#Kx93vQ', /^ADMIN_PASSWORD has a #.*single quotes/],
    ['ADMIN_PASSWORD=hunter22 #1', /^ADMIN_PASSWORD has a #.*single quotes/],
    ['ADMIN_PASSWORD=#hunter22', /^ADMIN_PASSWORD has a #.*single quotes/],
    ['ADMIN_PASSWORD=hunter22$Kx93vQ', /^ADMIN_PASSWORD has a \$.*single quotes/],
    ['DATABASE_URL=mysql://me:hunter22#1@db/game', /^DATABASE_URL has a #/],
    ["ADMIN_PASSWORD='hunter22's'", /^ADMIN_PASSWORD has quotes that do not enclose/],
    ['DATA_DIR="C:\\new"', /^DATA_DIR has a \\n.*single quotes/],
    ['PORT=80\nADMIN_PASSWORD hunter22\nHOST=0.0.0.0', /line 2 is neither/],
    [Buffer.from('ADMIN_PASSWORD=hunter22\xe6', 'latin1'), /^ADMIN_PASSWORD is not UTF-8/],
    [Buffer.concat([Buffer.from('PORT=80\n'), Buffer.from('HOST=::', 'utf16le')]), /is UTF-16/],
    [Buffer.concat([utf16('PORT=80\n'), Buffer.from('HOST=::\n')]), /line 2 is neither/],
  ])('refuses what would be misread, and shows no value: case %#', (content, cause) => {
    const read = () => parseEnvFile(Buffer.from(content));
    expect(read).toThrow(cause);
    expect(read).not.toThrow('hunter22');
  });
});
