import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../client/api';
import { ownTranslation, t } from '../core/translate';
import { RetryNotice } from '../ui/retry-notice';
import { Task } from '../ui/task';
import { SelectField, type SelectFieldProps } from '../ui/select-field';
import type { Question } from './api';
import type { Loaded } from './use-loaded';

/** Shows a loaded value, with a notice while it is missing or may be out of date. */
export function Shown<T>(props: {
  readonly loaded: Loaded<T>;
  readonly children: (value: T) => ComponentChildren;
}): JSX.Element {
  const { value, failure, reload } = props.loaded;
  return (
    <>
      {failure && (
        <RetryNotice
          message={failure.code === 'not_found' ? t('classes.gone') : failure.describe()}
          onRetry={reload}
        />
      )}
      {value !== undefined
        ? props.children(value)
        : !failure && (
            <p class="note" role="status">
              {t('loading')}
            </p>
          )}
    </>
  );
}

export function Button(props: {
  readonly isPrimary?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <button
      type="button"
      class={props.isPrimary ? 'button small primary' : 'button small'}
      onClick={props.onClick}
    >
      {props.children}
    </button>
  );
}

/** Runs actions that need no form, one at a time, and gives the notice of a failure. */
export function useAction(): {
  run: (action: () => Promise<unknown>) => void;
  notice: JSX.Element | false;
} {
  const wanted = useRef<() => Promise<unknown>>();
  const [task] = useState(() => new Task(() => wanted.current!()));
  const state = task.state.value;
  const alert = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    alert.current?.scrollIntoView({ block: 'nearest' });
  }, [state]);
  return {
    run(action): void {
      wanted.current = action;
      task.run();
    },
    notice: state.status === 'failed' && (
      <p class="notice" role="alert" ref={alert}>
        {state.failure.describe()}
      </p>
    ),
  };
}

/** Shows a table that may scroll sideways, so the keyboard must be able to reach it. */
export function Rows(props: {
  readonly label: string;
  readonly class?: string;
  readonly headings: readonly ComponentChildren[];
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`rows ${props.class ?? ''}`} role="group" aria-label={props.label} tabIndex={0}>
      <table aria-label={props.label}>
        <thead>
          <tr>
            {props.headings.map((heading, place) => (
              <th key={place} scope="col" class={typeof heading === 'string' ? 'label' : undefined}>
                {heading === '' ? <span class="spoken">{t('classes.actions')}</span> : heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

export function Choice(props: SelectFieldProps): JSX.Element {
  return <SelectField {...props} class="choice" required />;
}

/** Shows tick boxes, of which any number may be chosen. */
export function Ticks<Value extends string>(props: {
  readonly legend: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly chosen: readonly Value[];
  readonly onChoose: (chosen: Value[]) => void;
}): JSX.Element {
  const { options, chosen } = props;
  const toggle = (toggled: Value): void =>
    props.onChoose(
      options
        .map(([value]) => value)
        .filter((value) => chosen.includes(value) !== (value === toggled)),
    );
  return (
    <fieldset class="ticks">
      <legend class="label">{props.legend}</legend>
      {options.map(([value, text]) => (
        <label key={value} class="quiet-button">
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
          <bdi>{text}</bdi>
        </label>
      ))}
    </fieldset>
  );
}

/** Shows what a question asks, without its options. */
export function Prompt({
  question,
  language,
}: {
  readonly question: Schemas['AskedQuestionResponse'];
  readonly language: string;
}): JSX.Element {
  const { kind, text, hint, pictures = [] } = question;
  return (
    <>
      {kind !== 'course' && <span class="label">{t(`classes.asks.${kind}`)}</span>}
      <bdi class="prompt">
        {kind === 'gap' || kind === 'pickClue' || kind === 'course'
          ? text
          : inScript(text, language)}
      </bdi>
      {hint && <bdi class="note">{inScript(hint, language)}</bdi>}
      {pictures.map((digest) => (
        <img key={digest} src={`/module_c/api/pictures/${digest}`} alt={t('classes.picture')} />
      ))}
    </>
  );
}

/** Gives an option or an answer as this reader sees it. */
export function shownAnswer(
  { kind }: Pick<Question, 'kind'>,
  text: string,
  language: string,
): string {
  return kind === 'pickClue' ? inScript(text, language) : text;
}

/** An Uzbek clue is shown in Cyrillic letters to those who read the interface in them. */
function inScript(clue: string, language: string): string {
  return (language === 'uz' ? ownTranslation({ uz: clue }) : undefined) ?? clue;
}
