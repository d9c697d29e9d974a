import { toWordEntry, type WordEntry } from '../../engine/words/word';
import { writeCsv } from '../table/write-csv';
import { headingOf } from './fields';

/** Each gives text that `readWordList` reads back as the same words. */
export const WORD_LIST_WRITERS = {
  json(entries: readonly WordEntry[]): string {
    return `[\n${entries.map((entry) => JSON.stringify(toWordEntry(entry))).join(',\n')}\n]\n`;
  },

  csv(entries: readonly WordEntry[]): string {
    const languages = [
      ...new Set(entries.flatMap(({ translations = {} }) => Object.keys(translations))),
    ];
    return writeCsv([
      ['word', 'level', 'points', 'meaning', ...languages.map(headingOf)],
      ...entries.map(({ word, level, points, meaning = '', translations = {} }) => [
        ...[word, level, points, meaning],
        ...languages.map((language) => translations[language] ?? ''),
      ]),
    ]);
  },
};
