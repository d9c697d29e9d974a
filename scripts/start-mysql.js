// This script starts the server on MySQL. Without a DATABASE_URL it also runs a private MySQL.
const path = require('node:path');
const { findMysqld, startPrivateMysql } = require('./lib/private-mysql');
const { ROOT, main, printMessage, requireBuilt, runNode } = require('./lib/run');
const { setUp } = require('./lib/set-up');

const SERVER = path.join(ROOT, 'dist', 'api', 'main.js');

main(async () => {
  setUp();
  const { readSettings } = requireBuilt('api/platform/settings/read-settings');
  const { database } = readSettings();
  if (database.type === 'mysql') {
    require(SERVER);
    return;
  }

  const mysqld = findMysqld();
  if (!mysqld) {
    throw new Error(
      'There is no MySQL to use. Set DATABASE_URL, or put mysqld or mariadbd on the PATH.',
    );
  }
  const folder = path.join(path.dirname(database.file), 'mysql');
  const mysql = await startPrivateMysql(mysqld, folder).catch((/** @type {Error} */ error) => {
    throw new Error(`${error.message} To use a MySQL that is running already, set DATABASE_URL.`);
  });
  try {
    printMessage(
      `A private ${mysql.version} is running; ${mysql.urlFile} has its address and password.`,
    );
    process.exitCode = await runNode([SERVER, ...process.argv.slice(2)], {
      DATABASE_URL: mysql.url,
    });
  } finally {
    await mysql.stop();
  }
});
