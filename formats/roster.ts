// A roster is read through the same steps as a word list: a file becomes a table, and each column
// gets a role. The cells of a row's name columns are joined, so a surname may have its own column.
import { MAX_PUPILS } from '../engine/classes/limits';
import { isPupilName, tidyName } from '../engine/classes/pupil-name';
import { notEncodedAs } from './encoding';
import { checkCount, FormatError } from './format-error';
import { isZip, readRecordText } from './record-file';
import {
  chooseSheet,
  describeLayout,
  fitColumns,
  type HeadedTable,
  SKIP,
  splitAtHeading,
  type TableChoices,
  type TableLayout,
  widthOf,
} from './table/layout';
import {
  type Delimiter,
  DELIMITERS,
  isDelimiter,
  MAX_ROWS_ABOVE_HEADING,
  type Row,
  type RowLimit,
  type Table,
} from './table/row';
import {
  ALL_DELIMITERS,
  normaliseLines,
  sampleLines,
  splitDelimited,
  takeStatedDelimiter,
} from './table/text-table';
import { readSheets } from './table/workbook';

export const NAME_ROLE = 'name';
export const MAX_ROSTER_MEGABYTES = 5;

const NAME_HEADING = new RegExp(
  '^(?:(?:pupil|student)s?|(?:pupil|student)?s?(?:full|first|last|family|given|middle|sur)?names?|patronymic' +
    '|(?:oquvchi(?:ning|lar)?|toliq)?(?:fi(?:o|sh)?|(?:familiya(?:si)?|ismi?|sharifi?|otasiningismi)*)' +
    '|(?:ўқувчи(?:нинг|лар)?)?(?:фи[ош]?|(?:фамилия(?:си)?|имя|исми?|отчество|шарифи?|отасинингисми)*)(?:учени(?:ка?|ки)|учащегося|обучающегося)?)$',
);
const LIST_MARK = /^(?:\d{1,3}\s*[.)]\s*|\d{1,3}\s+(?=\p{L}{2})|[-–•*]\s+)/u;
const TITLE = /^\d|(?<!\p{L})(?:class|grade|roster|sinf|ro.?yxat|класс|синф|список|рўйхат)/iu;
const TOTAL = /^(?:total|jami|жами|итого|всего)(?!\p{L})/iu;
/** A single line with this many cells lists several pupils, and not the parts of one name. */
const MIN_NAMES_IN_LINE = 3;

export interface RosterEntry {
  readonly line: number;
  readonly name: string;
  /** The row is left out, because it is a title or has no usable name. */
  readonly isLeftOut: boolean;
}

export interface Roster {
  readonly layout: TableLayout;
  readonly entries: readonly RosterEntry[];
  /** Each sheet may be another class, so one must be chosen. */
  readonly needsSheet: boolean;
}

export async function readRoster(bytes: Uint8Array, choices: TableChoices): Promise<Roster> {
  const limit = (rows: number): void =>
    checkCount(rows - MAX_ROWS_ABOVE_HEADING - 1, MAX_PUPILS, 'names');
  const tables = isZip(bytes)
    ? await readSheets(bytes, (rows) => limit(rows / 10))
    : [readLines(bytes, choices, limit)];
  const table = choices.sheet === undefined ? tables[0] : chooseSheet(tables, choices.sheet);
  if (!table) throw new FormatError('it is empty', 'empty');
  const headed = splitAtHeading(table, choices, (rows) =>
    rows.slice(0, MAX_ROWS_ABOVE_HEADING + 1).find(({ cells }) => cells.some(isNameHeading)),
  );
  const columns = choices.columns ? fitColumns(choices.columns, headed) : judgeColumns(headed);
  const entries = headed.body.map(({ line, cells }, place): RosterEntry => {
    const joined = cells.filter((_, column) => columns[column] === NAME_ROLE).join(' ');
    const name = tidyName(
      joined.replace(/\s+/g, ' ').trim().replace(LIST_MARK, '').replace(/[,;]$/, ''),
    );
    const isTitle =
      (place < 2 && headed.heading.length === 0 && TITLE.test(name)) ||
      TOTAL.test(name) ||
      isNameHeading(name);
    return { line, name, isLeftOut: isTitle || !isPupilName(name) };
  });
  if (entries.some(({ name }) => name.includes('\ufffd'))) throw notEncodedAs(choices.encoding);
  checkCount(entries.filter(({ isLeftOut }) => !isLeftOut).length, MAX_PUPILS, 'names');
  return {
    layout: describeLayout(tables, table, headed, columns),
    entries,
    needsSheet: tables.length > 1 && choices.sheet === undefined,
  };
}

function readLines(
  bytes: Uint8Array,
  { encoding, separator: chosen }: TableChoices,
  limit: RowLimit,
): Table {
  const { body, stated } = takeStatedDelimiter(normaliseLines(readRecordText(bytes, encoding)));
  const lines = sampleLines(body);
  const isUsual = (name: Delimiter): boolean =>
    lines.filter((line) => line.includes(DELIMITERS[name])).length >= lines.length / 2;
  const separator = chosen ?? stated ?? ALL_DELIMITERS.find(isUsual) ?? 'none';
  const rows = splitDelimited(body, isDelimiter(separator) ? separator : 'tab', limit);
  if (separator === 'none')
    return { separator, rows: rows.map(({ line, cells }) => ({ line, cells: [cells.join(' ')] })) };
  const [first] = rows;
  const isOneLine =
    rows.length === 1 &&
    separator !== 'tab' &&
    first!.cells.every(looksLikeName) &&
    !first!.cells.some(isNameHeading) &&
    (first!.cells.length >= MIN_NAMES_IN_LINE || first!.cells.every((cell) => cell.includes(' ')));
  return {
    separator,
    rows: isOneLine
      ? first!.cells.map((cell, place) => ({ line: place + 1, cells: [cell] }))
      : rows,
  };
}

function isNameHeading(cell: string): boolean {
  const letters = cell.toLowerCase().replace(/[^\p{L}\d]|[ʻʼ]/gu, '');
  return letters !== '' && NAME_HEADING.test(letters);
}

function looksLikeName(cell: string): boolean {
  return /^\p{L}.*\p{L}/u.test(cell.replace(LIST_MARK, '')) && !cell.includes('@');
}

/** Without a heading, the name is the first column of names, and the next too if each holds one word. */
function judgeColumns(table: HeadedTable): string[] {
  const places = Array.from({ length: widthOf(table) }, (_, place) => place);
  const mostly = (place: number, holds: (cell: string) => boolean): boolean =>
    table.body.filter(({ cells }: Row) => holds(cells[place] ?? '')).length >=
    table.body.length / 2;
  const isOneWord = (cell: string): boolean =>
    looksLikeName(cell) && !cell.replace(LIST_MARK, '').includes(' ');
  const named = places.filter((place) => isNameHeading(table.heading[place] ?? ''));
  const first = places.find((place) => mostly(place, looksLikeName)) ?? 0;
  const judged =
    mostly(first, isOneWord) && mostly(first + 1, looksLikeName) ? [first, first + 1] : [first];
  return places.map((place) =>
    (named.length > 0 ? named : judged).includes(place) ? NAME_ROLE : SKIP,
  );
}
