const swcOptions = require('./scripts/lib/swc-options');
const { FOLDERS, listTestFiles, needsOnlyHttp } = require('./scripts/lib/test-files');

const API = ['<rootDir>/test/api/**/*.{test,spec}.ts', '**/*.e2e-spec.ts'];
const BROWSER = ['<rootDir>/test/browser/**/*.{test,spec}.ts'];
/** These suites are slow, because they send thousands of requests or start and kill processes. */
const SLOW_API =
  '**/test/api/{classes-access,fuzz,faults,process,heavy-work,live-instances,two-devices*,words-import}.test.ts';
const JOURNEYS = '**/test/browser/{acceptance,journeys}.test.ts';

const hasMysql = Boolean(process.env.TEST_DATABASE_URL);

/** Defines a jest project. `prepare` names the file in scripts/jest that builds what it needs. */
function project(displayName, testMatch, prepare, more = {}) {
  return {
    displayName,
    testMatch,
    roots: FOLDERS.map((folder) => `<rootDir>/${folder}`),
    globalSetup: prepare && `<rootDir>/scripts/jest/${prepare}.js`,
    testEnvironment: '<rootDir>/test/support/failures/environment.ts',
    setupFilesAfterEnv: ['<rootDir>/test/support/set-up.ts'],
    transform: {
      '\\.tsx?$': ['@swc/jest', swcOptions],
      '@exodus.+\\.js$': ['@swc/jest', swcOptions],
    },
    moduleNameMapper: { '\\.css$': '<rootDir>/test/support/no-styles.ts' },
    // This package has only ES modules, which Node can require and jest cannot.
    transformIgnorePatterns: ['/node_modules/(?!@exodus/bytes/)'],
    // Reading a global inside jest's sandbox is slow, and the engine reads `Math` often.
    sandboxInjectedGlobals: ['Math'],
    // test/support/database.ts sets up the project's servers on this database.
    globals: { TEST_DATABASE: 'sqlite' },
    ...more,
  };
}

const onMysql = { globals: { TEST_DATABASE: 'mysql' } };

const unit = project('unit', ['**/*.{test,spec}.ts'], 'prepare-server', {
  testPathIgnorePatterns: ['<rootDir>/test/(api|cli|browser)/'],
});
const sqlite = (files) => project('sqlite', files, 'prepare-page');
const mysql = hasMysql ? [project('mysql', API, 'prepare-page', onMysql)] : [];
const cli = project('cli', ['<rootDir>/test/cli/**/*.{test,spec}.ts'], 'prepare-release', {
  testPathIgnorePatterns: process.env.DUEL_CASES ? [] : ['duel-cases\\.test'],
});
const browser = (files) => project('browser', files, 'prepare-browser', hasMysql ? onMysql : {});

/** A tier is a set of test files, and scripts/test.js chooses one. Plain `npx jest` runs `full`. */
const TIERS = {
  full: () => [unit, sqlite(API), ...mysql, cli, browser(BROWSER)],
  quick: () => [unit, sqlite([...API, `!${SLOW_API}`]), browser([JOURNEYS])],
  'without-quick': () => [sqlite([SLOW_API]), ...mysql, cli, browser([...BROWSER, `!${JOURNEYS}`])],
  e2e: () => [sqlite(API), ...mysql],
  deployed: () => {
    const files = listTestFiles().filter(needsOnlyHttp);
    return [
      project(
        'deployed',
        files.map((file) => `<rootDir>/${file}`),
      ),
    ];
  },
};

module.exports = {
  projects: TIERS[process.env.TEST_TIER ?? 'full'](),
  // The timeout only ends tests that hang, so it allows for a machine that is several times slower.
  testTimeout: 300_000,
  // If the MySQL account may not create databases, the suites must take turns in its one database.
  maxWorkers: hasMysql && !process.env.TEST_DATABASE_IS_PRIVATE ? 1 : 2,
  // Jest does not free the modules that a finished file loaded, and a large worker is slow.
  workerIdleMemoryLimit: '500MB',
  // Freeing a large heap takes longer than the default 500 ms. Jest would report that as a leak.
  workerGracefulExitTimeout: 5000,
  coverageProvider: 'v8',
  coverageReporters: ['text-summary', 'lcov'],
  collectCoverageFrom: ['{api,engine,formats}/**/*.ts', '!**/*.{spec,e2e-spec,samples}.ts'],
};
