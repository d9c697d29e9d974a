import Papa from 'papaparse';
import { NEEDS_GUARD } from './formula';

/** As Excel wants it: it reads UTF-8 only after a byte order mark, which a `sep=` line would undo. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${Papa.unparse(rows as unknown[][], { escapeFormulae: NEEDS_GUARD })}\r\n`;
}
