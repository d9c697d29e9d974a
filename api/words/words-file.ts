import { FormatError } from '../../formats/format-error';
import { readWordList, type WordList } from '../../formats/word-list';
import { MAX_LIST_MEGABYTES } from '../../formats/word-list/limits';
import { readSmallFile } from '../platform/read-file';
import { messageOf, StartupError } from '../platform/startup-error';

export async function readWordsFile(path: string): Promise<WordList> {
  try {
    return await readWordList(await readSmallFile(path, MAX_LIST_MEGABYTES));
  } catch (error) {
    const advice =
      error instanceof FormatError && error.fault === 'encoding'
        ? '. Save it as UTF-8, or use "cybertyper words import" with --encoding'
        : '';
    throw new StartupError(`Cannot use WORDS_FILE ${path}: ${messageOf(error)}${advice}.`);
  }
}
