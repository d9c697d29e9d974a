const { ensureBrowser } = require('./lib/browser');
const { binOf, main, runNode, say } = require('./lib/run');
const { setUp } = require('./lib/set-up');
const { prepareDatabases } = require('./lib/test-mysql');

main(async () => {
  setUp();
  say(`Browser: ${ensureBrowser()}`);
  const { description, env, stop } = await prepareDatabases();
  const databases = `Databases for the API suite: ${description}`;
  try {
    say(databases);
    const args = [binOf('jest', 'jest'), ...process.argv.slice(2)];
    process.exitCode = await runNode(args, { ...env, NODE_ENV: 'test' });
    say(databases);
  } finally {
    await stop?.();
  }
});
