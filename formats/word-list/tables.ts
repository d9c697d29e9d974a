import { FormatError } from '../format-error';
import type { Row, Table } from '../table/row';
import {
  type Columns,
  columnsByContent,
  columnsByHeading,
  findHeading,
  levelsOver,
} from './columns';
import { assign, isField, levelNumber, plainName, type RawEntry } from './fields';
import type { Findings, Found, Unused } from './found';

const TOTALS = ['total', 'totals', 'grandtotal', 'sum', 'итого', 'всего', 'jami'];
const COMMENT = /^(#\s|##|\/\/|```)/;
const BULLET = /^(\d+[.)]|[-*•–])\s+(?=\S)/;
const SENSE_WORDS = 2;

/** Of several sheets: those with a heading or a level's name, or else the first. */
export function findInTables(tables: readonly Table[]): Findings {
  const isList = ({ name, rows }: Table): boolean =>
    levelNumber(name) !== undefined || findHeading(rows) >= 0;
  const lists =
    tables.length > 1 && tables.some(isList) ? tables.filter(isList) : tables.slice(0, 1);
  const others = tables.filter((table) => !lists.includes(table));
  const parts = lists.map(({ name, rows }) => {
    const { found, unused } = findInRows(rows);
    const level = /^\d+$/.test(name ?? '') ? undefined : levelNumber(name);
    const sheet = lists.length > 1 ? name : undefined;
    if (level === undefined && sheet === undefined) return { found, unused };
    return {
      found: found.map((one) => ({ ...one, sheet, entry: { level, ...one.entry } })),
      unused,
    };
  });
  return {
    found: parts.flatMap(({ found }) => found),
    unused: [
      ...parts.flatMap(({ unused }) => unused),
      ...others.map(({ name = '' }): Unused => ({ kind: 'sheet', name })),
    ],
  };
}

function findInRows(rows: readonly Row[]): Findings {
  const place = findHeading(rows);
  const heading = rows[place];
  if (!heading) return findWithoutHeading(rows);
  const body = rows.slice(place + 1);
  // Under one column's heading it may have been meant as a word.
  const above = rows.slice(0, heading.cells.length === 1 ? place + 1 : place).map(toUnused);

  const levels = levelsOver(heading.cells);
  if (levels) {
    const found = body.flatMap(({ line, cells }) =>
      cells.flatMap((word, at) => (word ? { row: line, entry: { word, level: at + 1 } } : [])),
    );
    return { found, unused: above };
  }
  const columns = columnsByHeading(heading);
  const headingText = heading.cells.join().toLowerCase();
  const found = body.map((row, index): Found => {
    const one = readRow(row, columns);
    const isRepeat = columns.length > 1 && row.cells.join().toLowerCase() === headingText;
    if (isRepeat) return notEntry(one, 'it repeats the heading');
    if (COMMENT.test(row.cells[0]!) && row.cells.length === 1)
      return notEntry(one, 'it is a comment');
    return index === body.length - 1 && isTotal(row, one.entry, columns)
      ? notEntry(one, 'it is a total')
      : one;
  });
  return { found, unused: [...above, ...unusedColumns(body, columns, heading.cells)] };
}

function findWithoutHeading(whole: readonly Row[]): Findings {
  // One cell, set off by a blank line from rows that all have more.
  const [first, second] = whole;
  const hasTitle =
    first?.cells.length === 1 &&
    second !== undefined &&
    second.line > first.line + 1 &&
    whole.slice(1).every(({ cells }) => cells.length > 1);
  if (!hasTitle) return findByContent(whole);
  const { found, unused } = findByContent(whole.slice(1));
  return { found, unused: [toUnused(first), ...unused] };
}

function findByContent(all: readonly Row[]): Findings {
  const isComment = ({ cells }: Row): boolean => COMMENT.test(cells[0]!);
  const rows = all.filter((row) => !isComment(row));
  const columns = columnsByContent(rows);
  const meaning = columns.findIndex((role) => isField(role, 'meaning'));
  const extra = unusedColumns(rows, columns, []).filter(({ name }) => Number(name) > meaning + 1);
  if (meaning >= 0 && extra.length > 0) return findAmongManyTexts(rows, columns, extra);

  const hasBullets = rows.filter(({ cells }) => BULLET.test(cells[0]!)).length > rows.length / 2;
  const found = all.map((row): Found => {
    const [first = '', ...rest] = row.cells;
    if (isComment(row))
      return notEntry({ row: row.line, entry: { word: first } }, 'it is a comment');
    return readRow(
      hasBullets ? { ...row, cells: [first.replace(BULLET, ''), ...rest] } : row,
      columns,
    );
  });
  return { found, unused: unusedColumns(rows, columns, []) };
}

/** Three or more columns of text: one line of words, cards with more fields, or who knows what. */
function findAmongManyTexts(rows: readonly Row[], columns: Columns, unused: Unused[]): Findings {
  const isBrief = (cell: string): boolean => cell.split(' ').length <= SENSE_WORDS;
  const [first] = rows as [Row];
  if (rows.length === 1 && first.cells.every(isBrief)) {
    return { found: first.cells.map((word) => ({ row: first.line, entry: { word } })), unused: [] };
  }
  const isEven = rows.every(({ cells }) => cells.length === columns.length);
  const meaning = columns.findIndex((role) => isField(role, 'meaning'));
  if (isEven && rows.some(({ cells }) => !isBrief(cells[meaning]!))) {
    return { found: rows.map((row) => readRow(row, columns)), unused };
  }
  const { line, cells } = rows.find((row) => row.cells.length === columns.length)!;
  throw new FormatError(
    `line ${line} has ${cells.length} cells, and no heading says what they are. Put one word on ` +
      'each line, or add a first line that names the columns, such as word, meaning and ru',
  );
}

export function readRow({ line, cells }: Row, columns: Columns): Found {
  const entry: RawEntry = {};
  columns.forEach((role, index) => {
    if (role && cells[index]) assign(entry, role, cells[index]);
  });
  if (cells.length <= columns.length) return { row: line, entry };
  const reason = `it has ${cells.length} cells under a heading of ${columns.length}`;
  return { row: line, entry, fault: { cause: 'cells', reason } };
}

/** "Total" is a word too, so it must lack what a word would have. */
function isTotal({ cells }: Row, entry: RawEntry, columns: Columns): boolean {
  const lacks = (field: 'level' | 'meaning'): boolean =>
    entry[field] === undefined && columns.some((role) => isField(role, field));
  return (
    cells.some((cell) => TOTALS.includes(plainName(cell))) &&
    cells.length > 1 &&
    (lacks('level') || (lacks('meaning') && entry.level === undefined))
  );
}

function notEntry(found: Found, reason: string): Found {
  return { ...found, fault: { cause: 'notEntry', reason } };
}

function toUnused({ cells }: Row): Unused {
  return { kind: 'line', name: cells.filter(Boolean).join(' ').slice(0, 60) };
}

/** Those with anything in them, by name or else by number. */
export function unusedColumns(
  rows: readonly Row[],
  columns: Columns,
  names: readonly string[],
): Unused[] {
  return columns.flatMap((role, index) =>
    !role && rows.some(({ cells }) => cells[index])
      ? { kind: 'column' as const, name: names[index]?.length ? names[index] : String(index + 1) }
      : [],
  );
}
