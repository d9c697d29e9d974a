const { spawn, spawnSync } = require('node:child_process');
const { randomBytes } = require('node:crypto');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { findProgram, printMessage } = require('./run');

const READY_WITHIN_MS = 120_000;
const NAME = 'cybertyper';
/** mysqld refuses to run as root unless it is told to. */
const USER_FLAGS = process.getuid?.() === 0 ? ['--user=root'] : [];
/** A small redo log makes an empty database quicker to write and copy. It grows once MySQL runs. */
const SMALL_REDO_LOG = '--loose-innodb-redo-log-capacity=8M';

/** @typedef {{ url: string, urlFile: string, version: string, stop: (signal?: NodeJS.Signals) => Promise<void> }} PrivateMysql */

/** This error means that the user stopped the script, and not that the server failed. */
class InterruptedError extends Error {}

/** @returns {string | undefined} */
function findMysqld() {
  return findProgram(['mysqld', 'mariadbd']);
}

/**
 * Runs a MySQL or MariaDB server of our own on a free loopback port, with its data in `folder`.
 * Its one usable account has a new password at each start.
 * @param {string} mysqld
 * @param {string} folder
 * @param {object} [options]
 * @param {string} [options.lastUrl] The server restarts with the port and password of this URL.
 * @param {string[]} [options.moreFlags]
 * @param {string} [options.cache] This folder keeps an empty database, which is quicker to copy
 *   than to create.
 * @returns {Promise<PrivateMysql>}
 */
async function startPrivateMysql(mysqld, folder, { lastUrl, moreFlags = [], cache } = {}) {
  const banner = spawnSync(mysqld, ['--version'], { encoding: 'utf8' }).stdout ?? '';
  const isMariadb = banner.includes('MariaDB');
  const version = `${isMariadb ? 'MariaDB' : 'MySQL'} ${/Ver ([\d.]+)/.exec(banner)?.[1] ?? ''}`;
  const data = path.join(folder, 'data');
  const pidFile = path.join(folder, 'mysqld.pid');
  const logFile = path.join(folder, 'mysqld.log');
  const urlFile = path.join(folder, 'url');

  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  await refuseIfRunning(urlFile, pidFile);
  if (!fs.existsSync(data)) {
    const empty = cache ? path.join(cache, version.replace(' ', '-')) : data;
    if (!fs.existsSync(empty)) {
      printMessage(`Creating a private ${version} database in ${path.dirname(empty)}...`);
      initialise(mysqld, isMariadb, empty, logFile);
    }
    if (cache) fs.cpSync(empty, data, { recursive: true });
  }

  const { port, password } = lastUrl
    ? new URL(lastUrl)
    : { port: await freePort(), password: randomBytes(18).toString('hex') };
  // A socket's path may be only about 100 characters long, so it cannot live in `folder`.
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'cybertyper-'));
  const initFile = path.join(scratch, 'init.sql');
  fs.writeFileSync(initFile, accountSql(password));

  const log = fs.openSync(logFile, 'w');
  const flags = [
    '--no-defaults',
    ...USER_FLAGS,
    `--datadir=${data}`,
    `--pid-file=${pidFile}`,
    '--bind-address=127.0.0.1',
    `--port=${port}`,
    `--socket=${path.join(scratch, 'socket')}`,
    `--init-file=${initFile}`,
    ...(isMariadb ? [] : ['--loose-mysqlx=OFF', '--skip-log-bin']),
    ...moreFlags,
  ];
  const server = spawn(mysqld, flags, { stdio: ['ignore', log, log] });
  fs.closeSync(log);
  const exited = new Promise((resolve) => server.on('exit', resolve).on('error', resolve));
  const isRunning = () => server.exitCode === null && server.signalCode === null;
  const stop = async (/** @type {NodeJS.Signals} */ signal = 'SIGTERM') => {
    server.kill(signal);
    await exited;
    fs.rmSync(scratch, { recursive: true, force: true });
  };
  // A signal during start-up must not leave the server running.
  let isInterrupted = false;
  const interrupt = () => {
    isInterrupted = true;
    server.kill();
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  const url = `mysql://${NAME}:${password}@127.0.0.1:${port}/${NAME}`;
  const fault = await waitUntilReady(url, isRunning);
  process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  if (fault) {
    await stop();
    if (isInterrupted) throw new InterruptedError(`${version} was stopped while it started.`);
    throw new Error(`${version} did not start (${fault}); see ${logFile}.`);
  }
  fs.writeFileSync(urlFile, `${url}\n`, { mode: 0o600 });
  return { url, urlFile, version, stop };
}

/**
 * Throws if the server is already running. It tries to connect to the last address, because a
 * process id file is still there after a crash or a reboot.
 * @param {string} urlFile
 * @param {string} pidFile
 * @returns {Promise<void>}
 */
async function refuseIfRunning(urlFile, pidFile) {
  try {
    await tryConnecting(fs.readFileSync(urlFile, 'utf8').trim());
  } catch {
    return;
  }
  const pid = fs.readFileSync(pidFile, 'utf8').trim();
  throw new Error(`The private database is already running, as process ${pid}. Stop that first.`);
}

/**
 * @param {string} url
 * @returns {Promise<void>}
 */
async function tryConnecting(url) {
  // The driver is loaded late, because it may not be installed yet when this file is first read.
  const { createConnection } = require('mysql2/promise');
  await (await createConnection({ uri: url, allowPublicKeyRetrieval: true })).end();
}

/**
 * Creates an empty database. It is made in a draft folder and then renamed, so that an interrupted
 * first start leaves no half-made database.
 * @param {string} mysqld
 * @param {boolean} isMariadb
 * @param {string} data
 * @param {string} logFile
 * @returns {void}
 */
function initialise(mysqld, isMariadb, data, logFile) {
  const draft = `${data}.draft`;
  fs.rmSync(draft, { recursive: true, force: true });
  fs.mkdirSync(path.dirname(draft), { recursive: true });
  const program = isMariadb
    ? findProgram(['mariadb-install-db', 'mysql_install_db'], [path.dirname(mysqld)])
    : mysqld;
  if (!program) throw new Error('MariaDB is on the PATH, but its mariadb-install-db is not.');
  // MariaDB's script does not need --user, and with that flag it fails on a space in the path.
  const flags = isMariadb ? ['--skip-test-db'] : ['--initialize', SMALL_REDO_LOG, ...USER_FLAGS];
  const log = fs.openSync(logFile, 'w');
  const { status } = spawnSync(program, ['--no-defaults', `--datadir=${draft}`, ...flags], {
    stdio: ['ignore', log, log],
  });
  fs.closeSync(log);
  if (status !== 0) throw new Error(`The database could not be created; ${logFile} has the cause.`);
  fs.renameSync(draft, data);
}

/**
 * Gives the SQL that creates the account. The account may use the database `cybertyper` and, for
 * tests, any database whose name begins with that word.
 * @param {string} password
 * @returns {string}
 */
function accountSql(password) {
  const account = `'${NAME}'@'127.0.0.1'`;
  return [
    `CREATE DATABASE IF NOT EXISTS ${NAME} CHARACTER SET utf8mb4;`,
    `CREATE USER IF NOT EXISTS ${account} IDENTIFIED BY '${password}';`,
    `ALTER USER ${account} IDENTIFIED BY '${password}';`,
    `GRANT ALL ON \`${NAME}%\`.* TO ${account};\n`,
  ].join('\n');
}

/** @returns {Promise<number>} */
function freePort() {
  return new Promise((resolve, reject) => {
    const probe = net.createServer().on('error', reject);
    probe.listen(0, '127.0.0.1', () => {
      const { port } = /** @type {net.AddressInfo} */ (probe.address());
      probe.close(() => resolve(port));
    });
  });
}

/**
 * @param {string} url
 * @param {() => boolean} isRunning
 * @returns {Promise<string | undefined>} The cause of failure, or undefined once it is ready.
 */
async function waitUntilReady(url, isRunning) {
  const deadline = Date.now() + READY_WITHIN_MS;
  while (isRunning()) {
    try {
      await tryConnecting(url);
      return undefined;
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      // Any other error is an answer from the server, which waiting will not change.
      if (code !== 'ECONNREFUSED' && code !== 'ETIMEDOUT') return message;
      if (Date.now() > deadline) return 'it took too long';
      await sleep(50);
    }
  }
  return 'it exited';
}

module.exports = { InterruptedError, findMysqld, freePort, startPrivateMysql };
