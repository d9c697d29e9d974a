import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { FormatError } from '../format-error';
import { type Row, type RowLimit, type Table, toRow } from './row';

const MAX_UNPACKED_MEGABYTES = 150;
const SLICE_BYTES = 64 * 1024;

type Parts = Record<string, Uint8Array>;

/** The sheets of an xlsx file that have anything in them. `prepare` may rewrite its XML first. */
export async function readSheets(
  bytes: Uint8Array,
  limit: RowLimit,
  prepare = (parts: Parts): Parts => parts,
): Promise<Table[]> {
  try {
    // Packed again with no compression. The library would unpack any size, and in a browser it
    // would do so in a worker that the content security policy forbids.
    const sheets = await readWorkbook(zipSync(prepare(unpack(bytes, limit)), { level: 0 }));
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, rows: data.flatMap(readRow) }))
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new FormatError('it is a damaged workbook, or a zip archive of another kind');
  }
}

function unpack(bytes: Uint8Array, limit: RowLimit): Parts {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }): boolean => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize / 2 ** 20;
      if (size > MAX_UNPACKED_MEGABYTES)
        throw new FormatError(`it holds more than ${MAX_UNPACKED_MEGABYTES} MB when unpacked`);
      return true;
    },
  });
  if (!parts['xl/workbook.xml']) {
    throw new FormatError('it is a zip archive, but not an xlsx workbook. Save it as xlsx or CSV');
  }
  let rows = 0;
  for (const [name, part] of Object.entries(parts)) {
    if (!name.startsWith('xl/worksheets/')) continue;
    // Rows that end in a value, roughly: parsing them all to find too many would take seconds.
    for (let start = 0; start < part.length; start += SLICE_BYTES) {
      const xml = new TextDecoder().decode(part.subarray(start, start + SLICE_BYTES));
      limit((rows += xml.match(/<\/c>\s*<\/row>/g)?.length ?? 0));
    }
  }
  return parts;
}

function readRow(values: readonly unknown[], index: number): Row[] {
  // An object is a date.
  const textOf = (value: unknown): string =>
    typeof value === 'object'
      ? ((value as Date | null)?.toISOString().slice(0, 10) ?? '')
      : (value as string | number | boolean).toString();
  const row = toRow(index + 1, values.map(textOf));
  return row ? [row] : [];
}
