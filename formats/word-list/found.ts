import type { RawEntry } from './fields';

/** Why a row is skipped, for a page that has its own words for each. */
export type SkipCause =
  | 'noWord'
  | 'repeat'
  | 'word'
  | 'comma'
  | 'tooLong'
  | 'level'
  | 'points'
  | 'meaning'
  | 'cells'
  | 'notEntry';

/** One entry is unusable; the rest of its file may be fine. */
export class EntryError extends Error {
  constructor(
    override readonly cause: SkipCause,
    message: string,
  ) {
    super(message);
  }
}

/** Something in a file that should be an entry. */
export interface Found {
  /** Its line; in JSON, its place among the entries. From 1. */
  readonly row: number;
  /** In a workbook of several. */
  readonly sheet?: string;
  readonly entry: RawEntry;
  readonly fault?: { readonly cause: SkipCause; readonly reason: string };
}

/** A part of the file that is not an entry and was not read, such as a title or a column. */
export interface Unused {
  readonly kind: 'line' | 'column' | 'sheet' | 'key';
  readonly name: string;
  /** Of a line. */
  readonly row?: number;
}

export interface Findings {
  readonly found: Found[];
  readonly unused: Unused[];
}
