import Papa from 'papaparse';
import { NEEDS_GUARD } from './formula';

type Rows = readonly (readonly (string | number)[])[];

/** As Excel wants it: it reads UTF-8 only after a byte order mark, which a `sep=` line would undo. */
export function writeCsv(rows: Rows): string {
  return `\ufeff${writeCsvLines(rows)}`;
}

/** More rows, to go after those of `writeCsv`. */
export function writeCsvLines(rows: Rows): string {
  return `${Papa.unparse(rows as unknown[][], { escapeFormulae: NEEDS_GUARD })}\r\n`;
}
