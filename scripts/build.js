const { buildPage, buildServer } = require('./lib/build');
const { main } = require('./lib/run');
const { ensureInstalled } = require('./lib/set-up');

main(() => {
  ensureInstalled();
  buildServer();
  buildPage();
});
