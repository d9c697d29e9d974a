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

/** Is told how many rows there are so far, and throws if that is too many. */
export type RowLimit = (rows: number) => void;

/** None for a row that is blank, or is only a ruled line. */
export function toRow(line: number, texts: readonly string[]): Row | undefined {
  const cells = texts.map((text) => text.trim());
  while (cells.at(-1) === '') cells.pop();
  return cells.every((cell) => /^([-=:_+]{3,})?$/.test(cell))
    ? undefined
    : { line, cells, width: texts.length };
}
