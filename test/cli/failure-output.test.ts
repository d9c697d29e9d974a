import { readFileSync, rmSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { ROOT } from '../support/files';
import { launch } from '../support/process';

async function runFailing(project: string, file: string) {
  const args = ['--selectProjects', project, '--testMatch', `**/test/cli/failing/${file}.ts`];
  const env = {
    TEST_TIER: 'quick',
    TEST_DATABASE_URL: '',
    SECRET: 'a real password',
    FORCE_COLOR: '0',
  };
  const script = 'node_modules/jest/bin/jest.js';
  const { code, stderr } = await launch(env, { script, args, cwd: ROOT }).ended;
  expect(code).toBe(1);
  return stderr;
}

test("a failed API test prints the request, the answer and the server's error, but no password", async () => {
  const output = await runFailing('sqlite', 'api');
  expect(output).toMatch(
    /Request: POST \S+\/module_c\/api\/accounts {"name":"Aylin","password":"\*\*\*"}/,
  );
  expect(output).toMatch(/Answer: +500 {.*"code":"internal_error"/);
  expect(output).toContain('The server logged: Error: The provider is broken.');
  expect(output).not.toContain('a real password');
});

test('a failed browser test saves a screenshot and a trace, and prints their paths', async () => {
  const output = await runFailing('browser', 'page');
  const [, screenshot, trace] = /Screenshot: (.+)\s+Trace: +(.+)/.exec(output);
  expect(readFileSync(screenshot).toString('latin1', 1, 4)).toBe('PNG');
  const actions = unzipSync(readFileSync(trace))['trace.trace'];
  expect(Buffer.from(actions).toString()).toContain('innerText');
  for (const file of [screenshot, trace]) rmSync(file);
});

test("a file's pattern after --selectProjects is refused, and does not run the whole project", async () => {
  const args = ['quick', '--selectProjects', 'sqlite', 'api/words'];
  const { code, stderr } = await launch({}, { script: 'scripts/test.js', args, cwd: ROOT }).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('There is no project "api/words"')]);
});
