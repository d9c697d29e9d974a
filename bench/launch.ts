import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A server that is started with `ADMIN_ENV` lets the admin sign in with `ADMIN_CREDENTIALS`. */
export const ADMIN_CREDENTIALS = { login: 'bench', password: randomBytes(12).toString('hex') };
export const ADMIN_ENV = {
  ADMIN_LOGIN: ADMIN_CREDENTIALS.login,
  ADMIN_PASSWORD: ADMIN_CREDENTIALS.password,
};

export async function withFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'cybertyper-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a server on a free loopback port, with its log in a file, and gives `work` its address. */
export function withProcess<T>(
  script: string,
  env: Record<string, string>,
  work: (url: string, server: ChildProcess) => Promise<T>,
): Promise<T> {
  // The server runs in an empty folder, so that no .env file can point it at a real database.
  return withFolder(async (folder) => {
    const logFile = join(folder, 'log');
    const log = openSync(logFile, 'w');
    const server = spawn(process.execPath, [resolve(script)], {
      cwd: folder,
      env: { PORT: '0', ...env },
      stdio: ['ignore', 'pipe', log],
    });
    closeSync(log);
    const closed = once(server, 'close');
    try {
      const url = await new Promise<string | undefined>((found) => {
        let output = '';
        server.stdout!.on('data', (text) => {
          const address = /ready at (\S+)\n/.exec((output += String(text)))?.[1];
          if (address) found(address);
        });
        void closed.then(() => found(undefined));
      });
      if (!url) throw new Error(`The server did not start: ${readFileSync(logFile, 'utf8')}`);
      return await work(url, server);
    } finally {
      server.kill();
      await closed;
    }
  });
}
