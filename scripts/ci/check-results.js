// `npm test` leaves out what a machine cannot run. In CI nothing may be left out.
const fs = require('node:fs');
const { main } = require('../lib/run');

main(() => {
  const results = JSON.parse(fs.readFileSync(process.argv[2] ?? '', 'utf8'));
  const { numPassedTests, numFailedTests, numPendingTests } = results;
  console.log(`${numPassedTests} passed, ${numFailedTests} failed, ${numPendingTests} skipped`);

  /** @type {string[]} */
  const files = results.testResults.map((/** @type {{ name: string }} */ suite) => suite.name);
  const apiRuns = files.filter((file) => /test[\\/]api[\\/]/.test(file));
  if (apiRuns.length === 0 || apiRuns.length !== 2 * new Set(apiRuns).size) {
    throw new Error('The API suite did not run on both databases.');
  }
  if (numPendingTests > 0) throw new Error('Some tests were skipped.');
});
