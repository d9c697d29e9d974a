const { refreshServer } = require('../lib/build');

// Worker processes and commands run from dist/, so even plain `npx jest` must not find it stale.
module.exports = refreshServer;
