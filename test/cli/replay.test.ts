import { readdirSync, readFileSync } from 'node:fs';
import { goldenReplays, tempFile, tempFolder } from '../support/files';
import { command, launch } from '../support/process';

const [GOLDEN] = goldenReplays();
const REPLAY = JSON.parse(readFileSync(GOLDEN.file, 'utf8'));

test('replay verify prints the result as JSON, and makes no database', async () => {
  const cwd = tempFolder();
  const { code, stdout, stderr } = await launch(
    {},
    { args: ['replay', 'verify', GOLDEN.file], cwd },
  ).ended;
  const { playerName, mode, level, rulesVersion } = REPLAY;
  expect(JSON.parse(stdout)).toEqual({ playerName, mode, level, rulesVersion, ...GOLDEN.result });
  expect({ code, stderr, files: readdirSync(cwd) }).toEqual({ code: 0, stderr: '', files: [] });
});

test.each([
  [
    `its score is 1000000, but its log gives ${REPLAY.score}`,
    () => tempFile('r.json', JSON.stringify({ ...REPLAY, score: 1e6 })),
  ],
  ['there is no such file', () => 'nowhere.json'],
  ['it is not a file', tempFolder],
])('replay verify fails with one line when %s', async (cause, makeFile) => {
  const file = makeFile();
  expect(await command({}, 'replay', 'verify', file)).toEqual({
    code: 1,
    stdout: '',
    stderr: `Cannot verify ${file}: ${cause}.\n`,
  });
});
