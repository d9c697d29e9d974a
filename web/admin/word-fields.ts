import type { WordEntry } from '../../engine/words/word';
import { LANGUAGE_NAMES } from '../core/languages';
import { t } from '../core/translate';
import type { ShownField } from './change-table';

const NAMES: Readonly<Record<string, string>> = LANGUAGE_NAMES;

export function languageName(tag: string): string {
  return NAMES[tag] ?? tag;
}

export function fieldsOfWord(entry: WordEntry): ShownField[] {
  const { word, level, points, meaning = '', translations = {} } = entry;
  return [
    { label: t('admin.words.word'), text: word },
    { label: t('result.level'), text: String(level) },
    { label: t('admin.words.points'), text: String(points) },
    { label: t('admin.words.meaning'), text: meaning },
    ...Object.entries(translations).map(([tag, text]) => ({ label: languageName(tag), text })),
  ];
}
