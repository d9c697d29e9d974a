import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkOutput, writeOutput } from '../../cli/output';
import { tempFile, tempFolder } from '../support/files';

test('--output writes UTF-8 in the place of an older file', async () => {
  const said = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const file = tempFile('words.csv', 'an older and longer export');
  await writeOutput('ёж,choʻgʻ\n', file);
  expect(said).toHaveBeenCalledWith(`Wrote ${file}.\n`);
  said.mockRestore();
  expect(readFileSync(file, 'utf8')).toBe('ёж,choʻgʻ\n');
});

test('--output names a missing folder, and never writes over the database', async () => {
  await expect(writeOutput('', join(tempFolder(), 'none', 'a'))).rejects.toThrow('no such folder');
  const database = tempFile('cybertyper.sqlite', 'precious');
  await expect(writeOutput('', database)).rejects.toThrow('the database itself');
  expect(readFileSync(database, 'utf8')).toBe('precious');
});

test('--output never writes over a backup, or over the file that is read', () => {
  expect(() => checkOutput(tempFile('school.jsonl.gz', 'precious'))).toThrow('a backup');
  const list = tempFile('list.txt', 'cat');
  expect(() => checkOutput(list, list)).toThrow('the file that is being read');
});
