import { isContainer, isRecord } from '../json';
import { isField, isFieldName, levelNumber, looksLikeSense, plainName, roleOf } from './fields';

// What a JSON object is, told by its keys and values.

const LIST_NAMES = [
  'words',
  'wordlist',
  'wordsdata',
  'wordbank',
  'list',
  'items',
  'entries',
  'data',
  'vocabulary',
  'levels',
  'rows',
  'records',
  'results',
  'cards',
  'terms',
];
/** Lists that stand beside words, and are none. */
const ASIDES = ['tags', 'authors', 'keywords', 'languages', 'columns', 'meta', 'metadata', 'info'];

export type Group = Record<string, unknown>;
export type Tuple = (string | number | null)[];

export function isTuple(value: unknown): value is Tuple {
  return Array.isArray(value) && !value.some(isContainer);
}

export function isListName(key: string): boolean {
  return LIST_NAMES.includes(plainName(key));
}

export function namesWords(key: string): boolean {
  return isListName(key) || levelNumber(key) !== undefined;
}

/** Beside a list of words, "levels" with no lists of their own are names or speeds. */
export function isAside(key: string, group: Group): boolean {
  if (plainName(key) !== 'levels') return ASIDES.includes(plainName(key));
  const hasOtherList = Object.keys(group).some((other) => other !== key && isListName(other));
  const levels = Object.values(group[key] as object);
  return (
    hasOtherList &&
    !levels.some((level) => Array.isArray(level) || (isRecord(level) && holdsWords(level)))
  );
}

/** It has a word of its own. A "name" alone may be a group's. */
export function isEntry(group: Group): boolean {
  if (typeof group.word === 'string') return true;
  const pairs = Object.entries(group);
  return (
    pairs.some(
      ([key, value]) => typeof value === 'string' && key !== 'name' && isField(roleOf(key), 'word'),
    ) && !pairs.some(([key, value]) => Array.isArray(value) && key !== 'data' && isListName(key))
  );
}

export function holdsWords(group: Group): boolean {
  return (
    Object.entries(group).some(([key, value]) => isContainer(value) && namesWords(key)) &&
    !isEntry(group)
  );
}

/** `{"word": ["cat"], "level": [1]}`, or as pandas writes it, with `{"0": "cat"}` for each list. */
export function columnsOf(group: Group): [string, unknown[]][] | undefined {
  const isColumn = (value: unknown): value is object =>
    isContainer(value) &&
    Object.entries(value).every(([key, cell]) => /^\d+$/.test(key) && !isContainer(cell));
  const columns = Object.entries(group).flatMap(([key, value]): [string, unknown[]][] =>
    roleOf(key) && isColumn(value) ? [[key, Object.values(value)]] : [],
  );
  const words = columns.filter(([key]) => isField(roleOf(key), 'word'));
  return words.length > 0 && columns.length > words.length ? columns : undefined;
}

/** Its values describe its keys. Only such a group may have words like "easy" and "list" as keys. */
export function isDictionary(group: Group): boolean {
  const values = Object.values(group);
  if (values.every(isTuple)) {
    const senses = values.filter((list) =>
      list.some((text) => typeof text === 'string' && looksLikeSense(text)),
    );
    return (
      !Object.keys(group).every(namesWords) &&
      !Object.keys(group).some(isListName) &&
      senses.length >= values.length / 2
    );
  }
  if (
    !values.every(isRecord) ||
    values.some(holdsWords) ||
    (Object.keys(group).every(namesWords) && !values.every(isEntry))
  )
    return false;
  // Keys that come again in each value are the names of fields, known or not.
  const [first = {}] = values;
  const isShared = (key: string): boolean =>
    values.length > 1 && values.every((value) => key in value);
  return (
    Object.keys(first).slice(0, 20).some(isShared) ||
    values.every((value) => Object.keys(value).some(isFieldName))
  );
}
