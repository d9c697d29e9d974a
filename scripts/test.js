const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { ensureBrowser } = require('./lib/browser');
const { findMysqld, startPrivateMysql } = require('./lib/private-mysql');
const { binOf, main, runNode, say } = require('./lib/run');
const { setUp } = require('./lib/set-up');

/**
 * Runs jest with this command's own arguments.
 * @param {string} [mysqlUrl]
 * @param {string} [mysqlName]
 * @returns {Promise<void>}
 */
async function runJest(mysqlUrl, mysqlName) {
  const databases = mysqlUrl
    ? `Databases for the API suite: SQLite and ${mysqlName}.`
    : 'Databases for the API suite: SQLite only. For MySQL too, set TEST_DATABASE_URL or put ' +
      'mysqld on the PATH.';
  say(databases);
  const args = [binOf('jest', 'jest'), ...process.argv.slice(2)];
  process.exitCode = await runNode(args, {
    TEST_DATABASE_URL: mysqlUrl,
    TEST_DATABASE_IS_PRIVATE: process.env.TEST_DATABASE_URL ? '' : 'true',
    NODE_ENV: 'test',
  });
  say(databases);
}

main(async () => {
  setUp();
  say(`Browser: ${ensureBrowser()}`);
  const mysqld = findMysqld();
  if (process.env.TEST_DATABASE_URL || !mysqld) {
    await runJest(process.env.TEST_DATABASE_URL, 'the MySQL in TEST_DATABASE_URL');
    return;
  }

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cybertyper-mysql-'));
  const mysql = await startPrivateMysql(mysqld, folder);
  try {
    await runJest(mysql.url, `a private ${mysql.version}`);
  } finally {
    await mysql.stop();
    fs.rmSync(folder, { recursive: true, force: true });
  }
});
