import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import supertest from 'supertest';
import { SETTING_NAMES } from '../../api/platform/settings/settings';
import { currentReport } from './failures/report';
import { ROOT, tempFolder } from './files';

const running = new Set<ChildProcess>();
afterEach(async () => {
  for (const child of running) {
    child.kill();
    await once(child, 'close');
  }
});

interface Options {
  args?: string[];
  cwd?: string;
  script?: string;
}

/** Starts the built command as a real process, in an empty folder and without local settings. */
export function launch(env: Record<string, string>, options: Options = {}) {
  const { args = [], cwd = tempFolder(), script = 'dist/cli/main.js' } = options;
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name));
  const child = spawn(process.execPath, [resolve(ROOT, script), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), PORT: '0', ...env },
  });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  createInterface(child.stderr).on('line', (line) => {
    if (line.startsWith('{"level":"error"')) currentReport().addServerError(line);
  });
  const ended = once(child, 'close').then(([code]) => {
    running.delete(child);
    return { code, ...output };
  });
  return { child, output, ended };
}

/** Runs a command to its end. */
export function command(env: Record<string, string>, ...args: string[]) {
  return launch(env, { args }).ended;
}

/** Launches a server and waits for it to print its address. */
export async function startServer(env: Record<string, string>, options: Options = {}) {
  const { child, output, ended } = launch(env, options);
  const url = await new Promise<string>((found, reject) => {
    child.stdout.on('data', () => {
      const address = /ready at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) found(address);
    });
    void ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return {
    url,
    port: new URL(url).port,
    api: supertest(`${url}api`),
    /** Waits until the log contains `text`. The log may lag behind the server's answers. */
    async logs(text: string) {
      while (!output.stderr.includes(text)) await once(child.stderr, 'data');
    },
    /** Waits until standard output contains `text`, and gives all of it. */
    async printed(text: string) {
      while (!output.stdout.includes(text)) await once(child.stdout, 'data');
      return output.stdout;
    },
    /** Stops the server, and gives its exit code and everything that it printed. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
