import { characters, hasControlCharacter } from '../../engine/core/text';
import { normaliseWord } from '../../engine/words/normalise';
import { levelByLength, wordPoints } from '../../engine/words/points';
import {
  type Level,
  LEVELS,
  MAX_MEANING_CHARACTERS,
  MAX_WORD_CHARACTERS,
  MAX_WORD_POINTS,
  toWordEntry,
  type Translations,
  type WordEntry,
} from '../../engine/words/word';
import { isRecord } from '../json';
import { levelNumber, type RawEntry } from './fields';

const MAX_TRANSLATIONS = 20;

/** One entry is unusable; the rest of its file may be fine. */
export class EntryError extends Error {}

/** Checks an entry and fills in a missing level and missing points. */
export function checkEntry(raw: RawEntry): WordEntry {
  const word = checkWord(raw.word);
  const level = raw.level === undefined ? levelByLength(word) : checkLevel(word, raw.level);
  const points = raw.points === undefined ? wordPoints(word, level) : checkPoints(word, raw.points);
  const meaning = checkText(`the meaning of "${word}"`, raw.meaning);
  const translations = checkTranslations(word, raw);
  return toWordEntry({ word, level, points, meaning, translations });
}

function checkWord(value: unknown): string {
  if (typeof value !== 'string' && value !== undefined && value !== null) {
    throw new EntryError(`the word ${show(value)} is not text`);
  }
  const word = normaliseWord(value ?? '');
  if (word === '') throw new EntryError('it has no word');
  if (characters(word).length > MAX_WORD_CHARACTERS) {
    throw new EntryError(`${show(word)} is longer than ${MAX_WORD_CHARACTERS} characters`);
  }
  if (hasControlCharacter(word) || /\p{Default_Ignorable_Code_Point}/u.test(word)) {
    throw new EntryError(`${show(word)} holds an invisible character`);
  }
  // The API's `exclude` is a list with commas.
  if (word.includes(',')) throw new EntryError(`${show(word)} holds a comma`);
  return word;
}

function checkLevel(word: string, value: unknown): Level {
  const level = LEVELS.find((candidate) => candidate === levelNumber(value));
  if (level === undefined) {
    throw new EntryError(`the level of "${word}" is ${show(value)}, not 1, 2 or 3`);
  }
  return level;
}

function checkPoints(word: string, value: unknown): number {
  // "1,000" and "1.000" are refused: either could be one or a thousand.
  const digits = typeof value === 'string' ? /^\s*(\d+)(?:[.,]00?)?\s*$/.exec(value)?.[1] : null;
  const points = typeof value === 'number' ? value : Number(digits ?? NaN);
  if (!Number.isInteger(points) || points < 0 || points > MAX_WORD_POINTS) {
    throw new EntryError(
      `the points of "${word}" are ${show(value)}, not a whole number from 0 to ${MAX_WORD_POINTS}`,
    );
  }
  return points;
}

/** Takes one text or a list of senses; gives '' for none. */
function checkText(what: string, value: unknown): string {
  const senses: unknown[] = [value ?? []].flat();
  if (!senses.every((sense) => typeof sense === 'string')) {
    throw new EntryError(`${what} is not text`);
  }
  const text = senses.join('; ').trim().replace(/\s+/g, ' ').normalize('NFC');
  if (hasControlCharacter(text)) throw new EntryError(`${what} holds a control character`);
  if (characters(text).length > MAX_MEANING_CHARACTERS) {
    throw new EntryError(`${what} is longer than ${MAX_MEANING_CHARACTERS} characters`);
  }
  return text;
}

function checkTranslations(word: string, raw: RawEntry): Translations | undefined {
  const listed = raw.translations ?? {};
  if (!isRecord(listed) || Object.keys(listed).length > MAX_TRANSLATIONS) {
    throw new EntryError(
      `the translations of "${word}" are not up to ${MAX_TRANSLATIONS} texts keyed by language`,
    );
  }
  const translations: Translations = {};
  for (const [key, value] of Object.entries({ uz: raw.uz, ru: raw.ru, ...listed })) {
    const language = key.trim().toLowerCase();
    if (!/^[a-z]{2,3}(-[a-z\d]{2,8}){0,2}$/.test(language)) {
      throw new EntryError(`"${word}" has a translation under ${show(key)}, not a language tag`);
    }
    const text = checkText(`the ${language} translation of "${word}"`, value);
    if (text) translations[language] = text;
  }
  return Object.keys(translations).length > 0 ? translations : undefined;
}

/** Quotes a value from the file, briefly and on one line. */
function show(value: unknown): string {
  if (typeof value === 'object') return Array.isArray(value) ? '[…]' : '{…}';
  const text = JSON.stringify(value);
  return text.length > 50 ? `${text.slice(0, 50)}…` : text;
}
