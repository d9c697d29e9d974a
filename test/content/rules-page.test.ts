import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/files';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');

const acceptance = ['engine', 'api', 'browser']
  .map((folder) => read(`test/${folder}/acceptance.test.ts`))
  .join('\n');
const rules = [...read('docs/rules.md').matchAll(/^\| Rule \| See it.*\n.*\n((?:\|.*\n)+)/gm)]
  .flatMap(([, rows]) => rows.trim().split('\n'))
  .map((row) => row.split('|').map((cell) => cell.trim()));

test('each rule in docs/rules.md names a test that exists', () => {
  expect(rules.length).toBeGreaterThan(40);
  const exists = (name: string) =>
    name.startsWith('"')
      ? acceptance.includes(name.slice(1, -1))
      : existsSync(join(ROOT, 'test', `${name.slice(1, -1)}.test.ts`));
  const untested = rules.filter(([, , , tests]) => !tests.split('; ').every(exists));
  expect(untested).toEqual([]);
});
