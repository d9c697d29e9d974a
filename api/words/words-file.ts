import { MAX_LIST_MEGABYTES, readWordList, type WordList } from '../../formats/word-list';
import { readSmallFile } from '../platform/read-file';
import { messageOf, StartupError } from '../platform/startup-error';

export async function readWordsFile(path: string): Promise<WordList> {
  try {
    return readWordList(await readSmallFile(path, MAX_LIST_MEGABYTES));
  } catch (error) {
    throw new StartupError(`Cannot use WORDS_FILE ${path}: ${messageOf(error)}.`);
  }
}
