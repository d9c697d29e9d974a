import Papa from 'papaparse';
import { guardInnerFormulas, STARTS_LIKE_FORMULA } from './formula';
import type { ExportedRows } from './row';

/** As Excel wants it: it reads UTF-8 only after a byte order mark, which a `sep=` line would undo. */
export function writeCsv(rows: ExportedRows): string {
  return `\ufeff${writeCsvLines(rows)}`;
}

/** More rows, to go after those of `writeCsv`. */
export function writeCsvLines(rows: ExportedRows): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardInnerFormulas(cell) : cell)),
  );
  return `${Papa.unparse(guarded, { escapeFormulae: STARTS_LIKE_FORMULA })}\r\n`;
}
