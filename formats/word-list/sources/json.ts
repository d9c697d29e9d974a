import { checkCount, checkParts, FormatError } from '../../format-error';
import { isContainer, isRecord, parseJson } from '../../json';
import { toRow } from '../../table/row';
import { plainName, roleOfName } from '../columns/names';
import { levelNumber } from '../entry/levels';
import {
  columnsOf,
  containsWords,
  type Group,
  isDictionary,
  isEntry,
  isListName,
  isMetadata,
  isTuple,
  namesField,
  namesWords,
  type Tuple,
} from './json-shapes';
import { JsonTable } from './json-table';
import type { Source, Unused, WordTable } from './source';

const MAX_DEPTH = 16;
const MAX_TABLES = 500;
const MAX_UNUSED_KEYS = 50;
/** This program's exports begin like this. */
const OWN_EXPORT = /^\[\n\{"word":".*","level":\d,"points":\d/;

/** Finds the entries of a JSON word list, in the file's order, however they are nested. */
export function readJson(text: string, maxEntries: number): Source {
  const walker = new JsonWalker(maxEntries);
  const root = parseDocument(text, maxEntries);
  if (Array.isArray(root)) walker.list(root, undefined, 0);
  else if (isRecord(root)) walker.group(root, undefined, 0);
  const { heading, rows } = walker.entries;
  const isOwnExport = OWN_EXPORT.test(text.slice(0, 1000));
  const entries =
    rows.length > 0
      ? [{ heading, rows, hasOnlyEntries: true, isExact: isTrainerFile(root), isOwnExport }]
      : [];
  const { tables, unused, notRows } = walker;
  return { tables: [...entries, ...tables], unit: 'entry', unused, notRows };
}

/** Says whether a document is a language of Monkeytype or a dictionary of qwerty-learner. */
function isTrainerFile(root: unknown): boolean {
  if (Array.isArray(root))
    return root.some((item) => isRecord(item) && 'name' in item && 'trans' in item);
  return isRecord(root) && typeof root.name === 'string' && isTuple(root.words);
}

/** Parses one JSON value, or JSON Lines, which has a value on each line. */
function parseDocument(text: string, maxEntries: number): unknown {
  if (!/^\s*\{.*\}[ \t]*\n\s*\{/.test(text)) return parseJson(text);
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  checkCount(lines.length, maxEntries, 'entries');
  return lines.map((line) => parseJson(line));
}

/** Takes an entry out of a wrapper such as `{"id": 1, "attributes": {"word": "cat"}}`. */
function unwrap(item: Group): Group {
  return isEntry(item) || 'name' in item
    ? item
    : (Object.values(item).filter(isRecord).find(isEntry) ?? item);
}

/**
 * Walks a JSON document and collects its entries. Each method's `level` is the level that the
 * enclosing keys or groups give.
 */
class JsonWalker {
  readonly entries = new JsonTable();
  /** Each list of rows, such as `[["cat", 1, 10]]`, is a table of its own. */
  readonly tables: WordTable[] = [];
  readonly notRows: { row: number; reason: string }[] = [];
  readonly unused: Unused[] = [];
  private count = 0;
  private readonly unusedKeys = new Set<string>();

  constructor(private readonly maxEntries: number) {}

  list(items: unknown[], level: unknown, depth: number): void {
    checkCount(items.length, this.maxEntries, 'entries');
    if (items.length > 0 && items.every(isTuple)) {
      this.table(items, level);
      return;
    }
    const isGroup = (item: unknown): item is Group => isRecord(item) && containsWords(item);
    const hasGroups = items.some(isGroup);
    for (const item of items) {
      if (Array.isArray(item)) this.skip('it is a list with no field names');
      else if (typeof item === 'string') this.entry({}, { word: item, level });
      else if (!isRecord(item)) this.skip(`the word ${String(item)} is not text`);
      else if (hasGroups && isGroup(item)) this.group(item, level, depth + 1);
      else if (hasGroups && !isEntry(item)) this.skip('it is neither a word nor a list of words');
      else this.entry(unwrap(item), { level });
    }
  }

  group(group: Group, outerLevel: unknown, depth: number): void {
    if (depth > MAX_DEPTH)
      throw new FormatError(`it is nested more than ${MAX_DEPTH} deep`, 'tooComplex');
    checkCount(Object.keys(group).length, this.maxEntries, 'entries');
    const columns = columnsOf(group);
    const { columns: heading, data } = group;
    if (columns) {
      this.columns(columns, outerLevel);
    } else if (isTuple(heading) && Array.isArray(data) && data.every(isTuple)) {
      this.table([heading, ...data], outerLevel);
    } else if (!Object.values(group).some(isContainer) || isDictionary(group)) {
      this.flat(group, outerLevel);
    } else {
      this.nested(
        group,
        Object.entries(group).find(([key]) => roleOfName(key)?.role === 'level')?.[1] ??
          levelNumber(group.name ?? group.title) ??
          outerLevel,
        depth,
      );
    }
  }

  private nested(group: Group, groupLevel: unknown, depth: number): void {
    const keys = Object.keys(group).filter((key) => isContainer(group[key]));
    // Beside "words" or "easy", other lists are likelier to be tags or authors than words.
    const hasNamedList = keys.some(isListName) || keys.filter(namesWords).length >= keys.length / 2;
    for (const key of keys) {
      const child = group[key];
      const level = levelNumber(key) ?? groupLevel;
      if (isMetadata(key, group)) this.reportUnusedKey(key);
      else if (hasNamedList && !namesWords(key)) {
        if (!Array.isArray(child)) this.reportUnusedKey(key);
        else this.skip(`the list "${key}" is named neither as words nor as a level`);
      } else if (Array.isArray(child)) {
        if (!namesWords(key)) this.reportUnusedKey(key);
        if (plainName(key) === 'levels') this.levels(child, depth + 1);
        else this.list(child, level, depth + 1);
      } else if (isEntry(child as Group)) this.entry(child as Group, { level: groupLevel });
      else this.group(child as Group, level, depth + 1);
    }
  }

  /**
   * Reads a list of levels. An item that names no level takes its id, or else its place, as one.
   */
  private levels(levels: unknown[], depth: number): void {
    for (const [index, item] of levels.entries()) {
      const level = (isRecord(item) ? levelNumber(item.number ?? item.id) : undefined) ?? index + 1;
      this.list(Array.isArray(item) ? item : [item], level, depth);
    }
  }

  /**
   * Reads one entry, or an object whose keys are words, such as `{"cat": "a pet"}`, `{"cat": 10}`
   * or `{"cat": {"level": 1}}`.
   */
  private flat(group: Group, level: unknown): void {
    const pairs = Object.entries(group);
    if (typeof group.word === 'string' && pairs.every(([key]) => key === 'id' || namesField(key))) {
      this.entry(group, { level });
      return;
    }
    const areLevels = pairs.every(([, value]) => value === 1 || value === 2 || value === 3);
    const areLists =
      pairs.some(([key]) => namesWords(key)) &&
      pairs.every(
        ([key]) => (namesWords(key) && !/^\d+$/.test(key)) || key === 'name' || key === 'title',
      );
    for (const [word, value] of pairs) {
      if (isRecord(value)) {
        this.entry(value, { level, word });
      } else if (areLists && !namesWords(word)) {
        this.reportUnusedKey(word);
      } else if (areLists && typeof value === 'string') {
        this.list(value.split(/[,;\n]/), levelNumber(word) ?? level, 0);
      } else if (/^\d+$/.test(word)) {
        this.entry({}, { level, word: value });
      } else if (typeof value !== 'number') {
        this.entry({}, { level, word, meaning: value });
      } else {
        this.entry({}, { level, word, [areLevels ? 'level' : 'points']: value });
      }
    }
  }

  private columns(columns: [string, unknown[]][], level: unknown): void {
    const { length } = columns[0]![1];
    if (columns.some(([, values]) => values.length !== length)) {
      throw new FormatError(
        `its lists ${columns.map(([key]) => `"${key}"`).join(', ')} differ in length`,
        'json',
        { row: 1 },
      );
    }
    for (let index = 0; index < length; index++) {
      this.entry(Object.fromEntries(columns.map(([key, values]) => [key, values[index]])), {
        level,
      });
    }
  }

  /** Reads rows such as `[["cat", 1, 10]]`, with or without a heading. */
  private table(tuples: Tuple[], level: unknown): void {
    const rows = tuples.flatMap(
      (tuple) =>
        toRow(
          this.nextRow(),
          tuple.map((cell) => String(cell ?? '')),
        ) ?? [],
    );
    checkParts(this.tables.push({ rows, level: levelNumber(level) }), MAX_TABLES, 'tables');
  }

  private entry(record: Group, given: Record<string, unknown>): void {
    this.entries.add(this.nextRow(), record, given);
  }

  private reportUnusedKey(name: string): void {
    if (this.unusedKeys.has(name) || this.unusedKeys.size === MAX_UNUSED_KEYS) return;
    this.unusedKeys.add(name);
    this.unused.push({ kind: 'key', name });
  }

  private skip(reason: string): void {
    this.notRows.push({ row: this.nextRow(), reason });
  }

  private nextRow(): number {
    checkCount(++this.count, this.maxEntries, 'entries');
    return this.count;
  }
}
