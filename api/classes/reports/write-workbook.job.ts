import * as v from 'valibot';
import { MAX_COLUMNS } from '../../../formats/table/row';
import { writeXlsx } from '../../../formats/table/write-xlsx';
import { invalidField, refuseFile } from '../../platform/http/api-error';
import { parseJsonBody } from '../../platform/http/json-body';
import { defineJob } from '../../platform/workers/job';

export const WRITE_WORKBOOK = defineJob(__filename, 'short', writeWorkbook);

const ROWS = v.pipe(
  v.array(
    v.pipe(
      v.array(v.union([v.string(), v.pipe(v.number(), v.finite())])),
      v.maxLength(MAX_COLUMNS),
    ),
  ),
  v.minLength(1),
);

async function writeWorkbook({ body }: { readonly body: Uint8Array }): Promise<Uint8Array> {
  const { rows } = parseJsonBody(body);
  if (!v.is(ROWS, rows))
    throw invalidField('rows', `rows must be lists of up to ${MAX_COLUMNS} texts and numbers.`);
  return writeXlsx(rows).catch(refuseFile);
}
