const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT, binOf, runStep } = require('./run');

// A stamp holds a digest of what a step was made from. Content, not file times: git resets those.
const INSTALL_STAMP = path.join(ROOT, 'node_modules', '.cybertyper-install');
const BUILD_STAMP = path.join(ROOT, 'dist', '.build-stamp');
const BUILD_INPUTS = [
  ...['api', 'cli', 'content/dictionaries', 'engine', 'formats', 'web'],
  ...['nest-cli.json', 'ormconfig.ts', 'package-lock.json', 'tsconfig.json'],
];

/**
 * @param {string} input A file or folder, from the project's root.
 * @returns {string[]}
 */
function filesIn(input) {
  const full = path.join(ROOT, input);
  if (!fs.statSync(full).isDirectory()) return [input];
  return fs
    .readdirSync(full)
    .sort()
    .flatMap((name) => filesIn(`${input}/${name}`));
}

/**
 * @param {string[]} inputs
 * @returns {string}
 */
function digestOf(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) {
    hash.update(`${file}\0`).update(fs.readFileSync(path.join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * The SQLite driver is compiled for one platform and one Node line.
 * @returns {string}
 */
function installDigest() {
  const { platform, arch, versions } = process;
  return [digestOf(['package-lock.json']), platform, arch, versions.modules].join(' ');
}

/**
 * @param {string} stamp
 * @param {string} digest
 * @returns {boolean}
 */
function isCurrent(stamp, digest) {
  return fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest;
}

/** @returns {boolean} */
function hasBuildTools() {
  const tools = ['@nestjs/cli', 'vite'];
  return tools.every((tool) => fs.existsSync(path.join(ROOT, 'node_modules', tool)));
}

/** @returns {boolean} */
function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  return spawnSync(process.execPath, ['-e', probe], { cwd: ROOT }).status === 0;
}

/** @returns {void} */
function stampInstall() {
  fs.writeFileSync(INSTALL_STAMP, installDigest());
}

/**
 * @param {string} what
 * @param {string[]} args
 * @returns {void}
 */
function runNpm(what, args) {
  const npm = process.env.npm_execpath;
  if (npm && path.basename(npm) === 'npm-cli.js') runStep(what, process.execPath, [npm, ...args]);
  else runStep(what, 'npm', args, { shell: process.platform === 'win32' });
}

/** @returns {void} */
function checkNodeVersion() {
  const { engines } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const fits = [...engines.node.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(
    ([, range, first, second]) =>
      major === Number(first) ? minor >= Number(second) : range === '>=' && major > Number(first),
  );
  if (!fits) throw new Error(`Node ${engines.node} is needed, and this is ${process.version}.`);
}

/** @returns {void} */
function ensureInstalled() {
  checkNodeVersion();
  if (isCurrent(INSTALL_STAMP, installDigest()) && hasBuildTools()) return;
  // Only the SQLite driver needs its install script, and that step gets a line of its own.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  runNpm('Installing packages', ['ci', ...flags, '--loglevel=error']);
  runNpm('Preparing the SQLite driver (about two minutes where it has to be compiled)', [
    ...['rebuild', 'better-sqlite3', '--ignore-scripts=false', '--loglevel=error'],
  ]);
  stampInstall();
}

/** @returns {void} */
function buildServer() {
  runStep('Building the server', process.execPath, [binOf('@nestjs/cli', 'nest'), 'build']);
}

/** @returns {void} */
function build() {
  const digest = digestOf(BUILD_INPUTS);
  fs.rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
  buildServer();
  runStep(
    'Building the page',
    process.execPath,
    [binOf('vite', 'vite'), 'build', 'web', '--logLevel', 'warn'],
    { env: { ...process.env, NODE_ENV: 'production' } },
  );
  fs.writeFileSync(BUILD_STAMP, digest);
}

/** @returns {void} */
function ensureBuilt() {
  const hasPage = fs.existsSync(path.join(ROOT, 'dist', 'web', 'index.html'));
  if (!hasPage || !isCurrent(BUILD_STAMP, digestOf(BUILD_INPUTS))) build();
}

/**
 * Installs and builds whatever is missing or stale.
 * @returns {void}
 */
function setUp() {
  ensureInstalled();
  ensureBuilt();
}

module.exports = {
  BUILD_STAMP,
  build,
  buildServer,
  ensureBuilt,
  ensureInstalled,
  hasBuildTools,
  setUp,
  sqliteLoads,
  stampInstall,
};
