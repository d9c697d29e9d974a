// This script runs jest on one tier of jest.config.js. The first argument is `quick`, `full` or
// `e2e`, and the other arguments go to jest.
const { checkDeployed, describeSkippedSuites } = require('./lib/deployed-server');
const { binOf, main, runNode, printMessage } = require('./lib/run');
const { ensureInstalled } = require('./lib/set-up');
const { listTestFiles, usesMysql } = require('./lib/test-files');
const { prepareDatabases } = require('./lib/test-mysql');

const JUNIT_FILE = 'build/junit.xml';
const JUNIT_SETTINGS = {
  JEST_JUNIT_OUTPUT_FILE: JUNIT_FILE,
  JEST_JUNIT_SUITE_NAME: '{displayName} {filepath}',
  JEST_JUNIT_CLASSNAME: '{displayName} {filepath}',
  JEST_JUNIT_TITLE: '{classname} {title}',
  JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: 'true',
};
const OWN_FLAGS = ['--junit', '--without-quick'];
const PROJECTS = ['unit', 'sqlite', 'mysql', 'cli', 'browser', 'deployed'];

/** @typedef {Awaited<ReturnType<typeof import('jest').buildArgv>>} JestOptions */

/**
 * @param {JestOptions} options
 * @returns {boolean} Whether the user has said which tests to run.
 */
function namesTests({ _: patterns, testPathPatterns, testNamePattern, selectProjects }) {
  return patterns.length > 0 || Boolean(testPathPatterns ?? testNamePattern ?? selectProjects);
}

/**
 * Jest takes every word after `--selectProjects` for a project, and ignores one that it does not know.
 * @param {JestOptions} options
 * @returns {void}
 */
function checkProjects({ selectProjects = [] }) {
  const unknown = selectProjects.find((name) => !PROJECTS.includes(name));
  if (unknown === undefined) return;
  throw new Error(
    `There is no project "${unknown}". There are: ${PROJECTS.join(', ')}. A file's pattern goes before --selectProjects.`,
  );
}

/**
 * Says whether any chosen test may use MySQL. Starting a private server takes seconds, so that is
 * skipped when no test needs it.
 * @param {JestOptions} options
 * @returns {boolean}
 */
function mayUseMysql({ _: patterns, selectProjects, findRelatedTests }) {
  if (selectProjects?.every((name) => name === 'unit' || name === 'sqlite')) return false;
  if (patterns.length === 0 || findRelatedTests) return true;
  const pattern = new RegExp(patterns.join('|'), 'i');
  const files = listTestFiles().filter((file) => pattern.test(file));
  return files.length === 0 || files.some(usesMysql);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {JestOptions} options
 * @returns {string}
 */
function chooseTier(command, args, options) {
  if (command === 'e2e') return process.env.E2E_BASE_URL ? 'deployed' : 'e2e';
  if (args.includes('--without-quick')) return 'without-quick';
  return namesTests(options) ? 'full' : command;
}

/**
 * @param {string} tier
 * @param {JestOptions} options
 * @returns {Promise<import('./lib/test-mysql').TestDatabases>}
 */
async function prepareTarget(tier, options) {
  const env = { TEST_DATABASE_URL: '' };
  if (tier === 'deployed') {
    const url = await checkDeployed(process.env.E2E_BASE_URL ?? '');
    return { description: describeSkippedSuites(url), env: { ...env, E2E_BASE_URL: url } };
  }
  if (tier === 'quick') {
    return {
      description: 'The quick suites, on SQLite. `npm run test:full` runs everything.',
      env,
    };
  }
  if (!mayUseMysql(options)) return { description: 'These tests use no MySQL.', env };
  const databases = await prepareDatabases();
  return {
    ...databases,
    description: `Databases that the suites can use: ${databases.description}`,
  };
}

main(async () => {
  ensureInstalled();
  const [command = 'quick', ...args] = process.argv.slice(2);
  const jestArgs = args.filter((arg) => !OWN_FLAGS.includes(arg));
  const options = await require('jest').buildArgv(jestArgs);
  checkProjects(options);
  const tier = chooseTier(command, args, options);
  const wantsJunit = args.includes('--junit');
  if (wantsJunit) jestArgs.push('--reporters=default', '--reporters=jest-junit');
  // People read the results of these suites as a list, so each test's title is printed.
  if (tier === 'deployed' || options._.includes('acceptance')) jestArgs.push('--verbose');

  const { description, env, stop } = await prepareTarget(tier, options);
  try {
    printMessage(description);
    process.exitCode = await runNode([binOf('jest', 'jest'), ...jestArgs], {
      ...env,
      ...JUNIT_SETTINGS,
      TEST_TIER: tier,
      NODE_ENV: 'test',
    });
    printMessage(description);
    if (wantsJunit) printMessage(`The JUnit report is ${JUNIT_FILE}.`);
    if (options.coverage) printMessage('The coverage report is coverage/lcov-report/index.html.');
  } finally {
    await stop?.();
  }
});
