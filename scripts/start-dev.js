const { ensurePageBuilt } = require('./lib/build');
const { main } = require('./lib/run');
const { ensureInstalled } = require('./lib/set-up');
const { watchServer } = require('./lib/watch-server');

main(async () => {
  ensureInstalled();
  ensurePageBuilt();
  process.exitCode = await watchServer(process.argv.slice(2));
});
