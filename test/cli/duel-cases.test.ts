import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { command } from '../support/process';

// jest.config.js leaves this file out unless DUEL_CASES names a folder with input/ and ref/.
const FOLDER = resolve(process.env.DUEL_CASES);

test.each(readdirSync(join(FOLDER, 'input')))('%s gives its reference output', async (name) => {
  const { code, stdout } = await command({}, 'duel', 'run', join(FOLDER, 'input', name));
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toEqual(
    JSON.parse(readFileSync(join(FOLDER, 'ref', `ref_${name}`), 'utf8')),
  );
});
