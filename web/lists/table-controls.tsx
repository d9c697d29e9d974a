import './locales';
import type { JSX } from 'preact';
import type { TableChoices, TableLayout } from '../../formats/table/layout';
import { MAX_ROWS_ABOVE_HEADING, type Separator } from '../../formats/table/row';
import { t } from '../core/translate';
import { SelectField, type SelectFieldProps, type SelectOption } from '../ui/select-field';

const ENCODINGS = {
  'windows-1251': 'cyrillic',
  'koi8-r': 'cyrillic',
  ibm866: 'cyrillic',
  'windows-1252': 'western',
  macintosh: 'western',
  'windows-1250': 'central',
  'windows-1254': 'turkish',
  'euc-kr': 'korean',
  gbk: 'chinese',
  shift_jis: 'japanese',
  'utf-16le': 'unicode',
} as const;

interface Props {
  /** The layout is undefined if the source could not be read. Another choice may mend that. */
  readonly layout: TableLayout | undefined;
  readonly choices: TableChoices;
  readonly separators: readonly Separator[];
  readonly hasEncoding: boolean;
  readonly onChoose: (changes: TableChoices) => void;
}

/** Lets the person choose how a file is cut into a table. Each choice lets the columns be judged again. */
export function TableControls({
  layout,
  choices,
  separators,
  hasEncoding,
  onChoose,
}: Props): JSX.Element {
  const separator = choices.separator ?? layout?.separator;
  const lines = new Set(layout?.rows.slice(0, MAX_ROWS_ABOVE_HEADING + 1).map(({ line }) => line));
  const fresh = { columns: undefined, headingRow: undefined };
  return (
    <>
      {layout && layout.sheets.length > 1 && (
        <Select
          label={t('reader.sheet')}
          value={choices.sheet ?? ''}
          options={[
            ['', t('reader.allSheets')],
            ...layout.sheets.map((name): SelectOption => [name, name]),
          ]}
          onChoose={(sheet) => onChoose({ ...fresh, sheet: sheet || undefined })}
        />
      )}
      {separators.length > 0 && (
        <Select
          label={t('reader.separator')}
          value={separator ?? ''}
          options={[
            ...(separator ? [] : [['', t('none')] as const]),
            ...separators.map((name): SelectOption => [name, t(`reader.separators.${name}`)]),
          ]}
          onChoose={(name) => onChoose({ ...fresh, separator: name as Separator })}
        />
      )}
      {layout?.headingRow !== undefined && (
        <Select
          label={t('reader.headingRow')}
          value={String(choices.headingRow ?? layout.headingRow)}
          options={[
            ['0', t('reader.noHeading')],
            ...[...lines].map((row): SelectOption => [
              String(row),
              t('reader.units.line', { row }),
            ]),
          ]}
          onChoose={(line) => onChoose({ ...fresh, headingRow: Number(line) })}
        />
      )}
      {hasEncoding && (
        <Select
          label={t('reader.encoding')}
          value={choices.encoding ?? ''}
          options={[
            ['', 'UTF-8'],
            ...Object.entries(ENCODINGS).map(([name, script]): SelectOption => [
              name,
              `${t(`reader.scripts.${script}`)} (${name})`,
            ]),
          ]}
          onChoose={(encoding) => onChoose({ encoding: encoding || undefined })}
        />
      )}
    </>
  );
}

export function Select(props: SelectFieldProps): JSX.Element {
  return <SelectField {...props} class="table-control" />;
}
