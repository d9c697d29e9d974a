import { FormatError } from '../format-error';
import { isRecord, parseJson } from '../json';
import { levelNumber, pickFields, plainName, type RawEntry } from './fields';

const MAX_DEPTH = 16;
const LIST_NAMES = [
  'words',
  'wordlist',
  'list',
  'items',
  'entries',
  'data',
  'vocabulary',
  'levels',
];

/** An entry, or the reason why something in the file is not one. */
export type Found = RawEntry | string;

/** Finds the entries of a JSON word list, in the file's order, however they are nested. */
export function* findJsonEntries(text: string): Generator<Found> {
  const root = parseJson(text);
  if (Array.isArray(root)) yield* fromList(root, undefined, 0);
  else if (isRecord(root)) yield* fromGroup(root, undefined, 0);
}

/** `level` is the one that the enclosing keys or groups give. */
function* fromList(items: unknown[], level: unknown, depth: number): Generator<Found> {
  for (const item of items) {
    if (Array.isArray(item)) yield 'it is a list with no field names';
    else if (!isRecord(item)) yield { word: item, level };
    else if (containers(item).some(([key]) => namesWords(key)))
      yield* fromGroup(item, level, depth);
    else yield { level, ...pickFields(item) };
  }
}

function* fromGroup(
  group: Record<string, unknown>,
  outerLevel: unknown,
  depth: number,
): Generator<Found> {
  if (depth > MAX_DEPTH) throw new FormatError(`it is nested more than ${MAX_DEPTH} deep`);
  const own = pickFields(group);
  const groupLevel = own.level ?? levelNumber(own.word) ?? outerLevel;
  const children = containers(group);
  // Beside "words" or "easy", other lists are likelier to be tags or authors than words.
  const hasNamedList = children.some(([key]) => namesWords(key));

  for (const [key, child] of children) {
    const level = levelNumber(key) ?? groupLevel;
    if (hasNamedList && !namesWords(key)) {
      if (Array.isArray(child)) yield `the list "${key}" is named neither as words nor as a level`;
    } else if (Array.isArray(child)) yield* fromList(child, level, depth + 1);
    else if (isRecord(child)) yield* fromGroup(child, level, depth + 1);
  }
}

function containers(record: Record<string, unknown>): [string, unknown][] {
  return Object.entries(record).filter(([, value]) => typeof value === 'object' && value !== null);
}

function namesWords(key: string): boolean {
  return LIST_NAMES.includes(plainName(key)) || levelNumber(key) !== undefined;
}
