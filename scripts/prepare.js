// npm runs this after `npm install`, before `npm pack`, and when installing from a git URL.
const { ensureBuilt } = require('./lib/build');
const { main, say } = require('./lib/run');
const { hasBuildTools, sqliteLoads, stampInstall } = require('./lib/set-up');

main(() => {
  if (!hasBuildTools()) {
    say('The build tools are not installed, so nothing is built.');
    return;
  }
  // Spares `npm start` a second install after one made by hand.
  const justInstalled = ['install', 'ci'].includes(process.env.npm_command ?? '');
  if (justInstalled && sqliteLoads()) stampInstall();
  ensureBuilt();
});
