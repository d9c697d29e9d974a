const { ensureBuilt } = require('../lib/build');

// A test of `npm start` would otherwise build dist/ again while other tests are using it.
module.exports = ensureBuilt;
