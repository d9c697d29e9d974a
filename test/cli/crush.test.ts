import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GOLDEN, tempFile, tempFolder } from '../support/files';
import { command, launch } from '../support/process';

const solve = (language: string, grid: string) =>
  command({}, 'crush', 'solve', '--lang', language, grid);

test('crush solve prints each word once, best first, with its sub-words in its points', async () => {
  const cwd = tempFolder();
  const args = ['crush', 'solve', '--lang', 'en', 'CAT/zzs'];
  const { code, stdout, stderr } = await launch({}, { args, cwd }).ended;
  const words = JSON.parse(stdout);
  expect(words.map(({ word }) => word)).toEqual(['cats', 'cast', 'cat', 'sac', 'sat']);
  expect(words.find(({ word }) => word === 'cats')).toEqual({
    word: 'cats',
    points: 11,
    path: [
      [0, 0],
      [0, 1],
      [0, 2],
      [1, 2],
    ],
  });
  expect({ code, stderr, files: readdirSync(cwd) }).toEqual({ code: 0, stderr: '', files: [] });
});

test('--output writes UTF-8, with the words of the newest dictionary', async () => {
  const file = join(tempFolder(), 'words.json');
  const { stdout } = await command({}, 'crush', 'solve', '--lang', 'tr', 'YÜRÜ', '--output', file);
  expect([stdout, JSON.parse(readFileSync(file, 'utf8'))[0].word]).toEqual(['', 'yürü']);
});

test('Turkish capitals and circumflexes are folded, and a grid may have no word', async () => {
  expect(JSON.parse((await solve('tr', 'SÂRI')).stdout)[0].word).toBe('sarı');
  expect(JSON.parse((await solve('tr', 'SARİ')).stdout)[0].word).toBe('sari');
  expect(await solve('en', 'zz/zz')).toMatchObject({ code: 0, stdout: '[]\n' });
});

test.each([
  ['en', 'abc/de/fgh', 'it is ragged: the length of row 2 is 2, and that of row 1 is 3'],
  ['en', 'abc/dşf', 'row 2, column 2 has "ş", which is not a letter of English'],
  ['tr', 'abc/deW', 'row 2, column 3 has "W", which is not a letter of Turkish'],
  ['en', 'a😀c', 'row 1, column 2 has "😀", which is not a letter of English'],
  ['en', '', 'row 1 is empty'],
  ['en', 'a'.repeat(21), 'a grid has at most 20 rows and 20 columns'],
])('in %s, %j fails with its cause', async (language, grid, cause) => {
  expect(await solve(language, grid)).toEqual({
    code: 1,
    stdout: '',
    stderr: `Cannot solve this grid: ${cause}.\n`,
  });
});

test('an unknown language is refused, and the known ones are named', async () => {
  expect(await solve('de', 'abc')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('en, tr'),
  });
});

describe('replay verify', () => {
  const file = join(GOLDEN, 'crush-replay-1.json');
  const replay = JSON.parse(readFileSync(file, 'utf8'));

  test('recomputes a version 1 replay of Crush', async () => {
    const { stdout } = await command({}, 'replay', 'verify', file);
    expect(JSON.parse(stdout)).toMatchObject({
      dictionary: 'en-1',
      score: replay.score,
      words: 20,
    });
  });

  test.each([
    [{ score: 1 }, `its score is 1, but its log gives ${replay.score}`],
    [
      { dictionary: '../en-9' },
      'its "dictionary" must be one that this release knows: en-1, en-2, tr-1, tr-2',
    ],
    [{ moves: 25 }, 'its "moves" must be one that this release knows: 20'],
  ])('refuses one with %j', async (change, cause) => {
    const changed = tempFile('r.json', JSON.stringify({ ...replay, ...change }));
    expect((await command({}, 'replay', 'verify', changed)).stderr).toContain(cause);
  });
});
