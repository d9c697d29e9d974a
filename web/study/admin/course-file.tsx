import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  ANSWER_STYLES,
  type AnswerStyle,
  HANDBOOK_ROLES,
  OPTION_ROLES,
  QUESTION_ROLES,
} from '../../../formats/study/column-roles';
import { MAX_FILE_MEGABYTES } from '../../../formats/study/limits';
import type { CheckedRecords } from '../../../formats/study/patches';
import type { QuestionChoices } from '../../../formats/study/questions-file';
import { shownLanguage, t } from '../../core/translate';
import type { RowOutcome } from '../../lists/cell-table';
import { FilePreview, type PreviewContent } from '../../lists/file-preview';
import type { FileReading } from '../../lists/file-reading';
import { SourcePicker } from '../../lists/source-picker';
import { Select } from '../../lists/table-controls';
import type { SelectOption } from '../../ui/select-field';
import type { Part } from './api';
import { describeRecordError } from './fields';

export type CourseFileReading = FileReading<PreviewedRecords, QuestionChoices>;

/** This is what the worker says of a file of questions or of handbook entries. */
export interface PreviewedRecords extends Omit<CheckedRecords<unknown>, 'accepted'> {
  /** Each accepted record has its first row here, with its right answer or its title. */
  readonly results: readonly (readonly [row: number, text: string])[];
}

export function startReader(part: Part): Worker {
  return part === 'questions'
    ? new Worker(new URL('./admin-questions.worker.ts', import.meta.url), { type: 'module' })
    : new Worker(new URL('./admin-handbook.worker.ts', import.meta.url), { type: 'module' });
}

/** Takes pasted questions or a file, and shows what is read from it. */
export function CourseFile({
  reading,
  part,
}: {
  readonly reading: CourseFileReading;
  readonly part: Part;
}): JSX.Element {
  const file = reading.shown.value?.result;
  const content = useMemo(() => file && describeFile(file), [file, shownLanguage.value]);
  const roles: readonly string[] = part === 'questions' ? QUESTION_ROLES : HANDBOOK_ROLES;
  return (
    <div class="file-preview">
      <SourcePicker
        reading={reading}
        label={t('editor.import.paste')}
        example={part === 'questions' ? 'Which is a fruit?\nA) chair\nB) pear\nANSWER: B' : ''}
        kinds={t(`editor.import.kinds.${part}`, { megabytes: MAX_FILE_MEGABYTES })}
      />
      <FilePreview
        {...{ reading, content }}
        roles={roles.map((role): SelectOption => [role, roleName(role)])}
        separators={['tab', 'semicolon', 'comma', 'bar']}
      >
        {part === 'questions' && file && (
          <Select
            label={t('editor.import.answers')}
            value={reading.choices.value.answers ?? ''}
            options={[
              ['', t('admin.words.auto')],
              ...ANSWER_STYLES.map((style): SelectOption => [
                style,
                t(`editor.import.answerStyles.${style}`),
              ]),
            ]}
            onChoose={(style) =>
              reading.choose({ answers: (style || undefined) as AnswerStyle | undefined })
            }
          />
        )}
      </FilePreview>
    </div>
  );
}

function describeFile({
  results,
  skipped,
  unused,
  unit,
  layout,
  doubt,
}: PreviewedRecords): PreviewContent {
  const placeOf = (row: number): string => t(`reader.units.${unit}`, { row });
  const outcomes = new Map<number, RowOutcome>();
  // Of several sheets only the first is shown, and its rows come first.
  const leftOut = skipped.filter(({ sheet }) => sheet === undefined || sheet === layout?.sheet);
  for (const { row } of leftOut) outcomes.set(row, { text: t('reader.leftOut'), isLeftOut: true });
  for (const [row, text] of results)
    if (!outcomes.has(row)) outcomes.set(row, { text, isLeftOut: false });
  const noteAt = (index: number): string => {
    if (index < unused.length) return t('reader.unused.column', { name: unused[index]! });
    const { row, sheet, cause, reason } = skipped[index - unused.length]!;
    const text =
      cause === 'unclearAnswer'
        ? t('editor.causes.unclearAnswer')
        : describeRecordError({ cause, message: reason });
    return [sheet, placeOf(row), text].filter(Boolean).join(' · ');
  };
  const emptiness =
    results.length > 0
      ? undefined
      : t(skipped.length > 0 ? 'editor.import.noRecords' : 'reader.faults.empty');
  return {
    layout,
    outcomes,
    summary: t('editor.import.summary', { records: results.length, skipped: skipped.length }),
    refusal: doubt
      ? `${placeOf(doubt.row)}: ${t(`editor.import.columnDoubts.${doubt.kind}`, { column: roleName(doubt.role ?? 'text') })}`
      : emptiness,
    canAcceptColumns:
      (doubt?.kind === 'noHeading' || doubt?.kind === 'wrongOptions') && results.length > 0,
    warnings: [],
    noteCount: doubt ? 0 : unused.length + skipped.length,
    noteAt,
  };
}

function roleName(role: string): string {
  const number = (OPTION_ROLES as readonly string[]).indexOf(role) + 1;
  return number > 0
    ? t('editor.questions.option', { number })
    : t(`editor.import.roles.${role as 'text'}`);
}
