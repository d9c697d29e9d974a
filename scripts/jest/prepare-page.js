const { ensurePageBuilt, refreshServer } = require('../lib/build');

/** @returns {void} */
module.exports = function preparePage() {
  refreshServer();
  ensurePageBuilt();
};
