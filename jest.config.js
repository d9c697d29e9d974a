const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

/** `database` is the one on which test/support/database.ts sets up the project's servers. */
function project(displayName, folders, database = 'sqlite') {
  return {
    displayName,
    roots: folders.map((folder) => `<rootDir>/test/${folder}`),
    testRegex: '\\.test\\.ts$',
    testPathIgnorePatterns: process.env.DUEL_CASES ? [] : ['duel-cases\\.test'],
    transform: { '\\.ts$': ['@swc/jest', swc], '@exodus.+\\.js$': ['@swc/jest', swc] },
    // This package has only ES modules, which Node can require and jest cannot.
    transformIgnorePatterns: ['/node_modules/(?!@exodus/bytes/)'],
    setupFiles: ['<rootDir>/test/support/seed.ts'],
    globals: { TEST_DATABASE: database },
  };
}

const hasMysql = Boolean(process.env.TEST_DATABASE_URL);

module.exports = {
  // It is there to end a test that hangs, also on a machine several times slower than usual.
  testTimeout: 300_000,
  // Where the MySQL account may not create databases, suites take turns in the one it has.
  maxWorkers: hasMysql && !process.env.TEST_DATABASE_IS_PRIVATE ? 1 : 2,
  projects: [
    project('unit', ['engine', 'formats', 'content', 'web']),
    project('sqlite', ['api']),
    ...(hasMysql ? [project('mysql', ['api'], 'mysql')] : []),
    project('cli', ['cli']),
    project('browser', ['browser'], hasMysql ? 'mysql' : 'sqlite'),
  ],
};
