import type { JSX } from 'preact';
import type { ExportedRows } from '../../../formats/table/row';
import { writeCsv } from '../../../formats/table/write-csv';
import { AS_FILE } from '../../admin/api';
import { client } from '../../client/api';
import { saveFile } from '../../client/files';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { at, call, CLASS, type SchoolClass } from '../api';
import { Button, useAction } from '../parts';
import { dayFromToday } from './tab';

const FORMAT_NAMES = { xlsx: 'Excel', csv: 'CSV' };

interface Props {
  readonly schoolClass: SchoolClass;
  /** The file is named after the class and this. */
  readonly name: string;
  readonly rows: () => ExportedRows | Promise<ExportedRows>;
}

/** Every report can be printed, and saved as xlsx or CSV. */
export function ReportButtons({ schoolClass, name, rows }: Props): JSX.Element {
  const { run, notice } = useAction();
  const fileName = `${schoolClass.name} - ${name} - ${dayFromToday(schoolClass, 0)}`;
  const saveWorkbook = async (): Promise<void> => {
    const body = { rows: (await rows()).map((row) => [...row]) };
    const file = await call(
      client.POST(`${CLASS}/report/workbook`, {
        ...at({ classId: schoolClass.id }),
        body,
        ...AS_FILE,
      }),
    );
    saveFile(`${fileName}.xlsx`, [file], file.type);
  };
  const saveCsv = async (): Promise<void> =>
    saveFile(`${fileName}.csv`, [writeCsv(await rows())], 'text/csv');
  return (
    <>
      <Button onClick={() => window.print()}>{t('classes.print')}</Button>
      <Button onClick={() => run(saveWorkbook)}>{FORMAT_NAMES.xlsx}</Button>
      <Button onClick={() => run(saveCsv)}>{FORMAT_NAMES.csv}</Button>
      {notice}
    </>
  );
}

/** With a `testId`, the pupil's page opens that test's answers. */
export function PupilLink({
  classId,
  pupil,
  testId,
}: {
  readonly classId: number;
  readonly pupil: Record<'id' | 'name', string>;
  readonly testId?: number;
}): JSX.Element {
  return (
    <Link
      to={`classes/${classId}/pupils/${pupil.id}${testId ? `?test=${testId}` : ''}`}
      class="link"
    >
      <bdi>{pupil.name}</bdi>
    </Link>
  );
}

export function UpdatingNotice({
  isUpdating,
}: {
  readonly isUpdating: boolean;
}): JSX.Element | null {
  return isUpdating ? (
    <p class="notice caution" role="status">
      {t('classes.report.updating')}
    </p>
  ) : null;
}
