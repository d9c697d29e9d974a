import { checkCount, FormatError } from '../format-error';
import { isRecord, parseJson } from '../json';
import { toRow } from '../table/row';
import { isField, levelNumber, pickFields, plainName, type RawEntry, roleOf } from './fields';
import type { Findings, Found } from './found';
import { findInTables } from './tables';

const MAX_DEPTH = 16;
const LIST_NAMES = [
  ...['words', 'wordlist', 'wordsdata', 'wordbank', 'list', 'items', 'entries', 'data'],
  ...['vocabulary', 'levels', 'rows', 'records', 'results', 'cards', 'terms'],
];
/** Lists that stand beside words, and are none. */
const ASIDES = ['tags', 'authors', 'keywords', 'languages', 'columns', 'meta', 'metadata', 'info'];

type Group = Record<string, unknown>;

/** Finds the entries of a JSON word list, in the file's order, however they are nested. */
export function findInJson(text: string, maxEntries: number): Findings {
  const walker = new Walker(maxEntries);
  const root = parseDocument(text, maxEntries);
  if (Array.isArray(root)) walker.list(root, undefined, 0);
  else if (isRecord(root)) walker.group(root, undefined, 0);
  return walker;
}

/** One value, or one on each line. */
function parseDocument(text: string, maxEntries: number): unknown {
  if (!/^\s*\{.*\}[ \t]*\n\s*\{/.test(text)) return parseJson(text);
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  checkCount(lines.length, maxEntries, 'entries');
  return lines.map(parseJson);
}

/** `level` is the one that the enclosing keys or groups give. */
class Walker implements Findings {
  readonly found: Found[] = [];
  readonly unused: Findings['unused'] = [];

  constructor(private readonly maxEntries: number) {}

  list(items: unknown[], level: unknown, depth: number): void {
    checkCount(items.length, this.maxEntries, 'entries');
    if (items.length > 0 && items.every(isTuple)) {
      this.table(items, level);
      return;
    }
    for (const item of items) {
      if (Array.isArray(item)) this.skip('it is a list with no field names');
      else if (!isRecord(item)) this.add({ word: item, level });
      else if (holdsWords(item)) this.group(item, level, depth + 1);
      else this.add({ level, ...pickFields(item) });
    }
  }

  group(group: Group, outerLevel: unknown, depth: number): void {
    if (depth > MAX_DEPTH) throw new FormatError(`it is nested more than ${MAX_DEPTH} deep`);
    const own = pickFields(group);
    const children = Object.entries(group).filter(([, value]) => isContainer(value));
    if (isColumns(own)) this.columns(group, outerLevel);
    else if (children.length === 0 || isDictionary(group)) this.flat(group, own, outerLevel);
    else
      this.nested(
        children,
        own.level ?? levelNumber(group.name ?? group.title) ?? outerLevel,
        depth,
      );
  }

  private nested(children: [string, unknown][], groupLevel: unknown, depth: number): void {
    // Beside "words" or "easy", other lists are likelier to be tags or authors than words.
    const hasNamedList = children.some(([key]) => namesWords(key));
    for (const [key, child] of children) {
      const level = levelNumber(key) ?? groupLevel;
      if (isAside(key)) this.unused.push({ kind: 'column', name: key });
      else if (hasNamedList && !namesWords(key)) {
        if (!Array.isArray(child)) this.unused.push({ kind: 'column', name: key });
        else this.skip(`the list "${key}" is named neither as words nor as a level`);
      } else if (Array.isArray(child)) this.list(child, level, depth + 1);
      else if (isEntry(child as Group))
        this.add({ level: groupLevel, ...pickFields(child as Group) });
      else this.group(child as Group, level, depth + 1);
    }
  }

  /** One entry, or words as keys: `{"cat": "a pet"}`, `{"cat": 10}` or `{"cat": {"level": 1}}`. */
  private flat(group: Group, own: RawEntry, level: unknown): void {
    const pairs = Object.entries(group);
    if (typeof group.word === 'string' && pairs.every(([key]) => key === 'id' || roleOf(key))) {
      this.add({ level, ...own });
      return;
    }
    const areLevels = pairs.every(([, value]) => value === 1 || value === 2 || value === 3);
    for (const [word, value] of pairs) {
      if (isRecord(value)) this.add({ level, word, ...pickFields(value) });
      else if (/^\d+$/.test(word)) this.add({ level, word: value });
      else if (typeof value !== 'number') this.add({ level, word, meaning: value });
      else this.add({ level, word, [areLevels ? 'level' : 'points']: value });
    }
  }

  /** `{"word": ["cat"], "level": [1]}` */
  private columns(group: Group, level: unknown): void {
    const lists = Object.entries(group).filter(([, value]) => Array.isArray(value)) as [
      string,
      unknown[],
    ][];
    const known = lists.filter(([key]) => roleOf(key));
    const { length } = known[0]![1];
    if (known.some(([, values]) => values.length !== length)) {
      throw new FormatError(
        `its lists ${known.map(([key]) => `"${key}"`).join(', ')} differ in length`,
      );
    }
    for (let index = 0; index < length; index++) {
      const record = Object.fromEntries(known.map(([key, values]) => [key, values[index]]));
      this.add({ level, ...pickFields(record) });
    }
  }

  /** `[["cat", 1, 10]]`, with or without a heading. */
  private table(tuples: (string | number | null)[][], level: unknown): void {
    const rows = tuples.flatMap(
      (tuple, index) =>
        toRow(
          index + 1,
          tuple.map((cell) => String(cell ?? '')),
        ) ?? [],
    );
    const { found, unused } = findInTables([{ rows }]);
    for (const { entry, fault } of found) this.add({ level, ...entry }, fault);
    this.unused.push(...unused);
  }

  private skip(reason: string): void {
    this.add({}, { cause: 'notEntry', reason });
  }

  private add(entry: RawEntry, fault?: Found['fault']): void {
    this.found.push({ row: this.found.length + 1, entry, fault });
    checkCount(this.found.length, this.maxEntries, 'entries');
  }
}

function isContainer(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

function isTuple(value: unknown): value is (string | number | null)[] {
  return Array.isArray(value) && !value.some(isContainer);
}

function holdsWords(group: Group): boolean {
  return Object.entries(group).some(([key, value]) => isContainer(value) && namesWords(key));
}

function isEntry(group: Group): boolean {
  const { word } = pickFields(group);
  const isNamed = Object.keys(group).some((key) => isField(roleOf(key), 'word') && key !== 'name');
  return typeof word === 'string' && isNamed && !holdsWords(group);
}

function isColumns({ word, level, points, meaning }: RawEntry): boolean {
  return isTuple(word) && [level, points, meaning].some(isTuple);
}

/** Its values describe its keys. Only such a group may have words like "easy" and "list" as keys. */
function isDictionary(group: Group): boolean {
  return Object.values(group).every((value) => {
    if (!isRecord(value) || holdsWords(value) || isEntry(value)) return false;
    const { level, points, meaning, translations, languages } = pickFields(value);
    return (level ?? points ?? meaning ?? translations ?? languages) !== undefined;
  });
}

function isAside(key: string): boolean {
  return ASIDES.includes(plainName(key));
}

function namesWords(key: string): boolean {
  return LIST_NAMES.includes(plainName(key)) || levelNumber(key) !== undefined;
}
