import { checkCount, FormatError } from '../format-error';
import { QuoteError, splitRows } from './delimited';
import { unguardFormula } from './formula';
import type { Row, RowLimit } from './row';

/** As many as a spreadsheet has. Blank ones count here, and not as rows. */
const MAX_LINES = 2 ** 20;
const SAMPLE_CHARACTERS = 64 * 1024;
const SAMPLE_LINES = 200;

/** What programs write between cells. */
const SAVED = ['\t', ';', ',', '|'];
/** What people type between a word and its meaning. Only a line's first one counts. */
const TYPED = [' - ', ' – ', ' — ', ' = ', ': '];

/** Ends every line with \n, and refuses text of too many. */
export function normaliseLines(text: string): string {
  let lines = 0;
  for (const breaks = /\r\n?|\n/g; breaks.test(text);) checkCount(++lines, MAX_LINES, 'lines');
  // Old Windows programs end a file with Ctrl+Z.
  return text.replace(/\r\n?/g, '\n').replace(/\cZ\s*$/, '');
}

/** Reads CSV, TSV or plain lines, and finds out which by itself. */
export function readTextRows(
  text: string,
  limit: RowLimit,
  isHeading: (cells: readonly string[]) => boolean,
): Row[] {
  const [stated = '', named] = /^"?sep=(.)"?[^\w\n]*$/im.exec(text.slice(0, 100)) ?? [];
  const body = text.replace(stated, '');
  const delimiter = named ?? findDelimiter(body, isHeading);
  if (delimiter === undefined) return splitLeniently(body, '\t', limit);
  if (TYPED.includes(delimiter)) {
    return splitRows(body, { delimiter, quoted: false }, limit).map(({ line, cells }) => ({
      line,
      cells: cells.length > 2 ? [cells[0]!, cells.slice(1).join(delimiter)] : cells,
    }));
  }
  return splitLeniently(body, delimiter, limit).map(({ line, cells }) => ({
    line,
    cells: cells.map(unguardFormula),
  }));
}

/** Tabs need no quoting, so programs that write them often leave quotation marks as they are. */
export function splitLeniently(text: string, delimiter: string, limit: RowLimit): Row[] {
  try {
    return splitRows(text, { delimiter, quoted: true }, limit);
  } catch (error) {
    if (!(error instanceof QuoteError) || delimiter !== '\t') throw error;
    return splitRows(text, { delimiter, quoted: false }, limit);
  }
}

/** The one under which a line is a heading; else the one that most lines come to first. */
function findDelimiter(
  text: string,
  isHeading: (cells: readonly string[]) => boolean,
): string | undefined {
  const sample = text
    .trimStart()
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/"[^"\n]*"/g, maskQuoted);
  const lines = sample.split('\n').filter((line) => line.trim() !== '');
  if (lines.length === 0) throw new FormatError('it is empty', 'empty');
  lines.splice(SAMPLE_LINES);

  for (const line of lines) {
    const cellsBy = (delimiter: string): string[] => line.split(delimiter).map((one) => one.trim());
    const found = SAVED.find((one) => line.includes(one) && isHeading(cellsBy(one)));
    if (found) return found;
  }
  if (lines.some((line) => line.trim().includes('\t'))) return '\t';

  const firsts = lines.map(firstDelimiter);
  const countOf = (delimiter: string): number => firsts.filter((one) => one === delimiter).length;
  // In a few lines only, a comma is likelier to be part of the text.
  const seen = [...SAVED, ...TYPED].filter(
    (one) => countOf(one) > (one === ',' ? lines.length / 2 : 0),
  );
  return seen.sort((a, b) => countOf(b) - countOf(a))[0];
}

function maskQuoted(quoted: string): string {
  return quoted.replace(/[^\p{L}\d ]/gu, '');
}

function firstDelimiter(line: string): string | undefined {
  const text = line.trim();
  const present = [...SAVED, ...TYPED].filter((delimiter) => text.includes(delimiter));
  return present.sort((a, b) => text.indexOf(a) - text.indexOf(b))[0];
}
