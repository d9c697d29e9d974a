/** A spreadsheet has this many. Blank lines count here, and not as rows. */
export const MAX_LINES = 2 ** 20;
export const MAX_COLUMNS = 1000;
/** The empty cells count too, because each takes memory. */
export const MAX_CELLS = 5_000_000;
/** This is the most text that a workbook's cells may show together. */
export const MAX_TABLE_CHARACTERS = 60_000_000;

/** A row with something in it. Its cells are trimmed, and it ends with its last filled one. */
export interface Row {
  /** Where it begins in its file or sheet, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** Of text: how many cells it had, the empty ones at its end too. */
  readonly width?: number;
}

export interface Table {
  /** Of a workbook's sheet. */
  readonly name?: string;
  /** Of text that a program saved. */
  readonly delimiter?: string;
  readonly rows: readonly Row[];
}

/** The first row of an export is its heading. */
export type ExportedRows = readonly (readonly (string | number)[])[];

/** Is told how many rows there are so far, and throws if that is too many. */
export type RowLimit = (rows: number) => void;

/** None for a row that is blank, or is only a ruled line. */
export function toRow(line: number, texts: readonly string[]): Row | undefined {
  let end = texts.length;
  while (texts[end - 1]?.trim() === '') end--;
  const cells = texts.slice(0, end).map((text) => text.trim());
  return cells.every((cell) => /^([-=:_+]{3,})?$/.test(cell))
    ? undefined
    : { line, cells, width: texts.length };
}
