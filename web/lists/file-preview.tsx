import './locales';
import './file-preview.css';
import type { ComponentChildren, JSX } from 'preact';
import { FormatError } from '../../formats/format-error';
import type { TableChoices, TableLayout } from '../../formats/table/layout';
import type { Separator } from '../../formats/table/row';
import { describeFileError, saveFile } from '../client/files';
import { hasText, t } from '../core/translate';
import type { SelectOption } from '../ui/select-field';
import { CellTable, type RowOutcome } from './cell-table';
import type { FileReading } from './file-reading';
import { TableControls } from './table-controls';

const NOTES_SHOWN = 100;
/** Another separator or encoding may mend these refusals. */
const TEXT_FAULTS = ['encoding', 'quote', 'wideLine'];

/** This is a result of any reader, in the interface's language. */
export interface PreviewContent {
  readonly layout: TableLayout | undefined;
  readonly summary: string;
  readonly outcomes: ReadonlyMap<number, RowOutcome>;
  /** This says why nothing can be imported yet. */
  readonly refusal?: string;
  /** If this is true, the person can settle the refusal by accepting the columns as they are shown. */
  readonly canAcceptColumns?: boolean;
  readonly warnings: readonly string[];
  /** There is a note for each part of the file that is left out. They are made only when they are needed. */
  readonly noteCount: number;
  readonly noteAt: (index: number) => string;
}

interface Props<Choices extends TableChoices> {
  readonly reading: FileReading<unknown, Choices>;
  readonly content: PreviewContent | undefined;
  readonly roles: readonly SelectOption[];
  readonly separators: readonly Separator[];
  /** These are controls that only this kind of file has. */
  readonly children?: ComponentChildren;
}

/** Every import of words or questions shows this: the file as a table, and the means to overrule its reading. */
export function FilePreview<Choices extends TableChoices>(props: Props<Choices>): JSX.Element {
  const { reading, content, roles, separators } = props;
  const { layout, refusal, canAcceptColumns, warnings = [] } = content ?? {};
  const choices = reading.choices.value;
  const error = reading.error.value;
  const choose = (changes: TableChoices): void => reading.choose(changes as Partial<Choices>);
  const fault = error instanceof FormatError ? error.fault : undefined;
  const isText = layout?.separator !== undefined || TEXT_FAULTS.includes(fault ?? '');
  const hasSeparator = (isText && fault !== 'encoding') || choices.separator !== undefined;

  return (
    <>
      {error && (
        <p class="notice" role="alert">
          {describeRefusal(error)}
        </p>
      )}
      {(content ?? error) && (
        <div class="table-controls">
          <TableControls
            {...{ layout, choices }}
            separators={hasSeparator ? separators : []}
            hasEncoding={
              reading.file.value !== undefined && (isText || choices.encoding !== undefined)
            }
            onChoose={choose}
          />
          {props.children}
        </div>
      )}
      {refusal && (
        <p class="notice" role="alert">
          {refusal}{' '}
          {canAcceptColumns && layout && (
            <button
              type="button"
              class="button small"
              onClick={() => choose({ columns: layout.columns })}
            >
              {t('reader.acceptColumns')}
            </button>
          )}
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning} class="notice caution">
          {warning}
        </p>
      ))}
      {content && layout && (
        <CellTable
          {...{ layout, roles }}
          columns={choices.columns ?? layout.columns}
          outcomes={content.outcomes}
          onChoose={(columns) => choose({ columns })}
        />
      )}
      <p role="status">{content?.summary ?? (reading.isBusy.value && t('files.reading'))}</p>
      {content && content.noteCount > 0 && <Notes content={content} />}
    </>
  );
}

function Notes({
  content: { noteCount, noteAt },
}: {
  readonly content: PreviewContent;
}): JSX.Element {
  const firstNotes = (count: number): string[] =>
    Array.from({ length: count }, (_, index) => noteAt(index));
  const saveAll = (): void =>
    saveFile('skipped.txt', [firstNotes(noteCount).join('\r\n')], 'text/plain');
  return (
    <section class="notes" aria-label={t('reader.leftOut')} tabIndex={0}>
      <ul>
        {firstNotes(Math.min(noteCount, NOTES_SHOWN)).map((note, index) => (
          <li key={index}>{note}</li>
        ))}
      </ul>
      {noteCount > NOTES_SHOWN && (
        <button type="button" class="button small" onClick={saveAll}>
          {t('reader.saveSkipped')}
        </button>
      )}
    </section>
  );
}

function describeRefusal(error: Error): string {
  const { fault = '', details } = error instanceof FormatError ? error : {};
  const key = `reader.faults.${fault}`;
  return hasText(key) ? t(key as 'reader.faults.empty', { ...details }) : describeFileError(error);
}
