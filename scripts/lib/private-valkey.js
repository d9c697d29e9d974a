const { spawn } = require('node:child_process');
const { once } = require('node:events');
const os = require('node:os');
const { freePort } = require('./private-mysql');
const { findProgram } = require('./run');

/** @typedef {{ url: string, port: number, kill: () => Promise<void> }} PrivateValkey */

/** @returns {string | undefined} */
function findValkey() {
  return findProgram(['valkey-server', 'redis-server']);
}

/**
 * Runs a Valkey or Redis server of our own on loopback. It stores nothing.
 * @param {string} program
 * @param {number} [lastPort] The server restarts on this port.
 * @returns {Promise<PrivateValkey>}
 */
async function startPrivateValkey(program, lastPort) {
  const port = lastPort ?? (await freePort());
  const flags = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const server = spawn(program, flags, { cwd: os.tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(server, 'close');
  await new Promise((resolve, reject) => {
    let output = '';
    server.stdout.on(
      'data',
      (text) => (output += text).includes('Ready to accept') && resolve(undefined),
    );
    closed.then(() => reject(new Error(`Valkey did not start: ${output}`)), reject);
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    async kill() {
      server.kill('SIGKILL');
      await closed;
    },
  };
}

module.exports = { findValkey, startPrivateValkey };
