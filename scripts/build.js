const { main } = require('./lib/run');
const { build, ensureInstalled } = require('./lib/set-up');

main(() => {
  ensureInstalled();
  build();
});
