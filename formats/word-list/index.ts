import { wordKey } from '../../engine/words/normalise';
import type { WordEntry } from '../../engine/words/word';
import { decodeText } from '../encoding';
import { checkSize, FormatError } from '../format-error';
import { checkEntry, EntryError } from './entry';
import { findJsonEntries, type Found } from './json';

export const MAX_LIST_MEGABYTES = 20;
const MAX_ENTRIES = 200_000;

export interface WordList {
  readonly accepted: WordEntry[];
  /** `row` counts the file's entries from 1. */
  readonly skipped: { row: number; reason: string }[];
}

/** Reads a word list. Throws a `FormatError` when the file gives no word at all. */
export function readWordList(bytes: Uint8Array): WordList {
  checkSize(bytes.byteLength, MAX_LIST_MEGABYTES);
  const list: WordList = { accepted: [], skipped: [] };
  const rowsByKey = new Map<string, number>();

  collect(findJsonEntries(decodeText(bytes))).forEach((found, index) => {
    const row = index + 1;
    try {
      if (typeof found === 'string') throw new EntryError(found);
      const entry = checkEntry(found);
      const key = wordKey(entry.word);
      const firstRow = rowsByKey.get(key);
      if (firstRow) throw new EntryError(`"${entry.word}" repeats entry ${firstRow}`);
      rowsByKey.set(key, row);
      list.accepted.push(entry);
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      list.skipped.push({ row, reason: error.message });
    }
  });

  if (list.accepted.length === 0) {
    const [first] = list.skipped;
    throw new FormatError(
      first ? `it holds no usable word (entry 1: ${first.reason})` : 'it holds no list of words',
    );
  }
  return list;
}

function collect(entries: Iterable<Found>): Found[] {
  const all: Found[] = [];
  for (const entry of entries) {
    if (all.push(entry) > MAX_ENTRIES) {
      throw new FormatError(`it holds more than ${MAX_ENTRIES.toLocaleString('en')} entries`);
    }
  }
  return all;
}
