import { writeCsv } from '../../formats/table/write-csv';
import { writeXlsx } from '../../formats/table/write-xlsx';
import { packAnswer } from '../imports/large-answer';

export const EXPORT_FORMATS = ['csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A job's input. */
export interface ExportRequest {
  readonly course: string;
  readonly format: ExportFormat;
}

/** The file comes packed, for `unpackAnswer`. */
export async function writeTable(
  rows: readonly (readonly (string | number)[])[],
  format: ExportFormat,
): Promise<Uint8Array> {
  return packAnswer(format === 'xlsx' ? await writeXlsx(rows) : writeCsv(rows));
}
