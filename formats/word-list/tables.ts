import type { Row, Table } from '../table/row';
import { type Columns, columnsByHeading, findHeading, isSureName, levelsOver } from './columns';
import { isField, levelNumber, plainName, type RawEntry } from './fields';
import type { Findings, Found, Unused } from './found';
import { findWithoutHeading } from './headless';
import { isComment, notEntry, readRow, toUnused, unusedColumns } from './rows';

const TOTALS = ['total', 'totals', 'grandtotal', 'sum', 'итого', 'всего', 'jami'];
const SECTION = /^(unit|lesson|chapter|week|урок) \d+:?$/i;
const ASIDE_SHEET = /^(notes?|read ?me|info|about|instructions|help)$/i;

/** Of several sheets: those with a heading or a level's name, or else all but notes. */
export function findInTables(tables: readonly Table[]): Findings {
  const isList = ({ name, rows }: Table): boolean =>
    levelNumber(name) !== undefined || findHeading(rows) >= 0;
  const isWanted = tables.some(isList)
    ? isList
    : ({ name = '' }: Table): boolean => !ASIDE_SHEET.test(name);
  const lists = tables.length > 1 ? tables.filter(isWanted) : tables;
  const others = tables.filter((table) => !lists.includes(table));
  const parts = lists.map((table) => {
    const { name } = table;
    const { found, unused } = findInTable(table);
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

function findInTable(table: Table): Findings {
  const { rows } = table;
  const place = findHeading(rows);
  const heading = rows[place];
  if (!heading) return findWithoutHeading(table);
  const body = rows.slice(place + 1);
  // One that may have been meant as a word or a card is reported too.
  const { length } = heading.cells;
  const isSure = length > 2 || (length === 2 && heading.cells.some(isSureName));
  const above = rows.slice(0, isSure ? place : place + 1).map(toUnused);

  const levels = levelsOver(heading.cells);
  if (levels) {
    const found = body.flatMap(({ line, cells }) =>
      cells.flatMap((word, at) => (word ? { row: line, entry: { word, level: levels[at] } } : [])),
    );
    return { found, unused: above };
  }
  const columns = columnsByHeading(heading);
  const headingText = heading.cells.join().toLowerCase();
  const found = body.map((row, index): Found => {
    const one = readRow(row, columns);
    const isRepeat = columns.length > 1 && row.cells.join().toLowerCase() === headingText;
    if (columns.length > 1 && SECTION.test(row.cells.join()))
      return notEntry(one, 'it is a heading');
    if (isRepeat) return notEntry(one, 'it repeats the heading');
    if (isComment(row) && row.cells.length === 1) return notEntry(one, 'it is a comment');
    return index === body.length - 1 && isTotal(row, one.entry, columns)
      ? notEntry(one, 'it is a total')
      : one;
  });
  return { found, unused: [...above, ...unusedColumns(body, columns, heading.cells)] };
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
