import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { checkCount, FormatError } from '../format-error';
import { MAX_TABLE_CHARACTERS, type Row, type RowLimit, type Table, toRow } from './row';
import { checkSheetSizes } from './sheet-size';
import { damagedWorkbook, type Parts, unpackParts } from './workbook-parts';

interface Sheet {
  readonly sheet: string;
  readonly data: readonly (readonly unknown[])[];
}

/** The sheets of an xlsx file that have anything in them. `prepare` may rewrite its XML first. */
export async function readSheets(
  bytes: Uint8Array,
  limit: RowLimit,
  prepare = (parts: Parts): Parts => parts,
): Promise<Table[]> {
  try {
    const parts = unpackParts(bytes);
    checkSheetSizes(parts, limit);
    // Packed again with no compression. The library would unpack any size, and in a browser it
    // would do so in a worker that the content security policy forbids.
    return toTables(await readWorkbook(zipSync(prepare(parts), { level: 0 })));
  } catch (error) {
    throw error instanceof FormatError ? error : damagedWorkbook();
  }
}

/** A small file can show one long text in every cell, so the text is counted as it is shown. */
function toTables(sheets: readonly Sheet[]): Table[] {
  // A file that lists one sheet many times would multiply its rows past their limit.
  if (new Set(sheets.map(({ data }) => data)).size < sheets.length) throw damagedWorkbook();
  let characters = 0;
  const readRow = (values: readonly unknown[], index: number): Row[] => {
    const texts = values.map(textOf);
    for (const text of texts) characters += text.length;
    checkCount(characters, MAX_TABLE_CHARACTERS, 'characters');
    const row = toRow(index + 1, texts);
    return row ? [row] : [];
  };
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, rows: data.flatMap(readRow) }))
    .filter(({ rows }) => rows.length > 0);
}

function textOf(value: unknown): string {
  // An object is a date.
  return typeof value === 'object'
    ? ((value as Date | null)?.toISOString().slice(0, 10) ?? '')
    : (value as string | number | boolean).toString();
}
