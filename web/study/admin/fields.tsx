import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { attempt, RecordError } from '../../../formats/study/values';
import { Failure } from '../../client/failure';
import { language } from '../../core/settings/settings';
import { t } from '../../core/translate';
import { nameOf } from '../texts';
import { SelectField } from '../../ui/select-field';
import type { ManagedCourse } from './api';

export interface TabProps {
  readonly course: ManagedCourse;
  /** A tab calls this when the course's settings or counts have changed on the server. */
  readonly onChange: () => void;
}

/** Describes an invalid record. The parser's message has more detail, but is only in English. */
export function describeRecordError({
  cause,
  message,
}: Pick<RecordError, 'cause' | 'message'>): string {
  return language.value === 'en' ? message : t(`editor.causes.${cause}`);
}

/** Describes a refused upload. The server's reason for refusing a picture is only in English. */
export function describeRefusal(file: File, failure: Failure): string {
  if (failure.code !== 'bad_picture') return `${file.name}: ${failure.describe()}`;
  const cause = language.value === 'en' ? failure.message : t('editor.pictures.refused');
  return `${file.name}: ${cause}`;
}

/**
 * Runs a check that the server also runs, so that the error can be shown in the admin's language.
 */
export function checked<T>(check: () => T): T {
  const result = attempt(check);
  if (result instanceof RecordError) throw new Failure('bad_word', describeRecordError(result));
  return result;
}

interface TextProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly onText: (text: string) => void;
  /** If this is given, the field is a text area with this many rows. */
  readonly rows?: number;
}

export function Text({ label, value = '', onText, rows }: TextProps): JSX.Element {
  const id = useId();
  const attributes = {
    id,
    class: 'text-box',
    value,
    onInput: (event: { currentTarget: { value: string } }): void =>
      onText(event.currentTarget.value),
  };
  return (
    <div class="labelled">
      <label class="label" for={id}>
        {label}
      </label>
      {rows ? (
        <textarea {...attributes} rows={rows} />
      ) : (
        <input {...attributes} autocomplete="off" />
      )}
    </div>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  /** These are the values with their texts. The current `value` is added if it is missing. */
  readonly choices: readonly (readonly [value: string, text: string])[];
  readonly onChoose: (value: string) => void;
}

export function Choice({ label, value, choices, onChoose }: ChoiceProps): JSX.Element {
  const options = choices.some(([one]) => one === value)
    ? choices
    : [...choices, [value, value] as const];
  return <SelectField {...{ label, value, options, onChoose }} class="labelled" />;
}

export function topicChoices({ topics }: ManagedCourse): [string, string][] {
  return [
    ['', t('study.noTopic')],
    ...topics.map(({ id, names }): [string, string] => [id, nameOf(names)]),
  ];
}

export function Tick(props: {
  readonly checked: boolean;
  readonly onTick: (checked: boolean) => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="quiet-button">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={() => props.onTick(!props.checked)}
      />
      {props.children}
    </label>
  );
}

export function ToolButton(props: {
  readonly text: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    <button type="button" class="button small" disabled={props.disabled} onClick={props.onClick}>
      {props.text}
    </button>
  );
}
