// A spreadsheet runs a cell that begins with one of these, unless an apostrophe comes first. A text
// that already looks so guarded gets another apostrophe, so that reading undoes writing exactly.

export const NEEDS_GUARD = /^'*[=+\-@\t\r]/;

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}
