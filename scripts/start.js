const path = require('node:path');
const { ROOT, main } = require('./lib/run');
const { setUp } = require('./lib/set-up');

main(() => {
  setUp();
  // In this process, so that a signal reaches the server itself.
  require(path.join(ROOT, 'dist', 'api', 'main.js'));
});
