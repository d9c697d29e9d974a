const { ensureBrowser } = require('../lib/browser');
const preparePage = require('./prepare-page');

/** @returns {void} */
module.exports = function prepareBrowser() {
  preparePage();
  ensureBrowser();
};
