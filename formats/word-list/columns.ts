import { FormatError } from '../format-error';
import type { Row } from '../table/row';
import { isField, isFieldName, levelNumber, plainName, type Role, roleOf } from './fields';

/** Titles, dates and the like may come first. */
export const MAX_ROWS_ABOVE_HEADING = 20;

/** These are headings, and not words, even with no other known name beside them. */
const SURE_NAMES = ['word', 'words', 'term', 'vocabulary', 'headword', 'englishword', 'wordlist'];
/** A transcription, or a part of speech. */
const GRAMMAR = /^(\[.*\]|\/.*\/|\(?(n|v|adj|adv|noun|verb|adjective|adverb)\.?\)?)$/i;
const NUMBER = /^\d+([.,]\d*|\))?$/;

/** The role of each column; none for one that is not used. */
export type Columns = (Role | undefined)[];

/** It names the words' column and another, or a level over each column of words. */
export function isHeading(cells: readonly string[]): boolean {
  const words = cells.filter((cell) => isField(roleOf(cell), 'word'));
  // "phrase" and "sentence" may be a card; "word" and "sentence" are not.
  const others = cells.filter(words.some(isSureName) ? isFieldName : roleOf);
  return (words.length > 0 && others.length > words.length) || levelsOver(cells) !== undefined;
}

export function isSureName(cell: string): boolean {
  return (
    SURE_NAMES.includes(plainName(cell)) ||
    (/^\S+ word$/i.test(cell) && isField(roleOf(cell), 'word'))
  );
}

/** The heading's place among the rows, or -1. */
export function findHeading(rows: readonly Row[]): number {
  const top = rows.slice(0, MAX_ROWS_ABOVE_HEADING + 1);
  if (top.length > 1 && top.every(({ cells }) => namesLanguages(cells))) return -1;
  const place = top.findIndex(({ cells }, index) => {
    if (
      !isHeading(cells) ||
      (namesLanguages(cells) && namesLanguages(rows[index + 1]?.cells ?? []))
    )
      return false;
    // Under rows of its own width, it is more likely one of them.
    const isAmongData = top
      .slice(0, index)
      .some((row) => row.cells.filter(Boolean).length >= cells.length);
    return !isAmongData || cells.length > 2 || cells.some((cell) => /^words?$/i.test(cell));
  });
  if (place >= 0) return place;

  const [first = '', ...rest] = (top[0]?.cells ?? []).filter((cell) => cell !== '');
  // "word<tab>a unit of language" is a card.
  const isLabel = (cell: string): boolean => /^[a-z]\w*( \w+)?$/i.test(cell);
  if (isSureName(first) && rest.every(isLabel) && rows.length > 1) return 0;
  const headless = top.find(({ cells }) => cells.filter((cell) => roleOf(cell)).length > 1);
  if (
    headless?.cells.some(
      (cell) => isField(roleOf(cell), 'level') || isField(roleOf(cell), 'points'),
    )
  ) {
    throw new FormatError(`its heading, on line ${headless.line}, has no column called "word"`);
  }
  return -1;
}

/** Google Translate begins each saved phrase with its two languages. */
function namesLanguages(cells: readonly string[]): boolean {
  return cells.length > 2 && cells.slice(0, 2).every(isLanguageName);
}

function isLanguageName(cell: string): boolean {
  return cell.length > 3 && (/^english$/i.test(cell) || 'language' in (roleOf(cell) ?? {}));
}

/** For `Level 1, Level 2` or `easy, medium, hard`. Two names alone may be a card: easy, hard. */
export function levelsOver(cells: readonly string[]): (number | undefined)[] | undefined {
  const names = cells.filter(Boolean);
  const levels = cells.map((cell) => (NUMBER.test(cell) ? undefined : levelNumber(cell)));
  const distinct = new Set(levels.filter((level) => level !== undefined)).size;
  const least = names.every((name) => /\d/.test(name)) ? 2 : 3;
  return distinct === names.length && distinct >= least ? levels : undefined;
}

/** Of two columns for one field, that with the more telling name is used. */
export function columnsByHeading({ cells, line }: Row): Columns {
  const roles = cells.map(roleOf);
  const target = (role: Role): string => ('field' in role ? role.field : role.language);
  return roles.map((role, index) => {
    const rivals = roles.filter(
      (other, at) => role && other && at !== index && target(other) === target(role),
    );
    if (rivals.some((other) => other!.rank === role!.rank)) {
      throw new FormatError(
        `its heading, on line ${line}, has two columns called "${cells[index]!}"`,
      );
    }
    return rivals.some((other) => other!.rank < role!.rank) ? undefined : role;
  });
}

/** With no heading: the first text is the word, the next its meaning, and numbers level and points. */
export function columnsByContent(rows: readonly Row[]): Columns {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const sample = rows.slice(0, 1000);
  const taken = new Set<string>();
  const take = (field: 'word' | 'level' | 'points' | 'meaning'): Role | undefined =>
    taken.has(field) ? undefined : (taken.add(field), { field, rank: 0 });

  return Array.from({ length: width }, (_, column) => {
    const filled = (from: readonly Row[]): string[] =>
      from.flatMap(({ cells }) => cells[column] ?? []).filter(Boolean);
    const cells = filled(sample).length > 0 ? filled(sample) : filled(rows);
    const mostly = (holds: (cell: string) => boolean): boolean =>
      cells.filter(holds).length > cells.length / 2;
    if (cells.length === 0 || (column < 2 && sample.every((row) => namesLanguages(row.cells))))
      return undefined;
    if (taken.has('word') && mostly((cell) => GRAMMAR.test(cell))) return undefined;
    const areNumbers = mostly((cell) => NUMBER.test(cell));
    if (!taken.has('word')) return areNumbers && column < width - 1 ? undefined : take('word');
    if (!taken.has('level') && mostly((cell) => (levelNumber(cell) ?? 4) <= 3))
      return take('level');
    return take(areNumbers ? 'points' : 'meaning');
  });
}
