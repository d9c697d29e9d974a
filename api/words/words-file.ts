import { readFile, stat } from 'node:fs/promises';
import { FormatError } from '../../formats/format-error';
import { checkListSize, readWordList, type WordList } from '../../formats/word-list';
import { codeOf, messageOf, StartupError } from '../platform/startup-error';

export async function readWordsFile(path: string): Promise<WordList> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new FormatError('it is not a file');
    checkListSize(stats.size);
    return readWordList(await readFile(path));
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new StartupError(`Cannot use WORDS_FILE ${path}: ${cause}.`);
  }
}
