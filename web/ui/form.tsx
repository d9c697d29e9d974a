import './form.css';
import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../core/translate';
import { Task } from './task';
import { useFormDraft } from './use-form-draft';

/** Each field's text by its name. A ticked box has 'on', and an empty one nothing. */
export type Values = Readonly<Record<string, string | undefined>>;

export interface FormProps {
  /** The button's text. */
  readonly action: string;
  readonly tone?: 'primary' | 'danger' | 'plain';
  readonly disabled?: boolean;
  /** The button is shown, and does not answer yet. */
  readonly isSettling?: boolean;
  /** The key of a draft that keeps the named fields, passwords aside, until the form has gone through. */
  readonly draft?: string;
  /** It may give the text that says it is done; the fields are then emptied. A failure keeps them. */
  readonly onSubmit: (values: Values) => Promise<unknown>;
  readonly children?: ComponentChildren;
  /** Other buttons. */
  readonly beside?: ComponentChildren;
}

/** Fields and a button, with the state of what the button began. */
export function Form(props: FormProps): JSX.Element {
  const { action, tone = 'primary', disabled, isSettling, children, beside } = props;
  const form = useRef<HTMLFormElement>(null);
  const dropDraft = useFormDraft(form, props.draft);
  const latest = useRef({ ...props, dropDraft });
  latest.current = { ...props, dropDraft };
  const submit = async (): Promise<string | undefined> => {
    const values = Object.fromEntries(new FormData(form.current!)) as Values;
    const submitted = latest.current;
    const news = await submitted.onSubmit(values);
    submitted.dropDraft();
    if (typeof news !== 'string') return undefined;
    form.current?.reset();
    return news;
  };
  const [task] = useState(() => new Task(submit));
  const state = task.state.value;
  // In a long form, Enter or a button that stays in sight may be far from it.
  const alert = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    alert.current?.scrollIntoView({ block: 'nearest' });
  }, [state]);
  // The failure was about what the fields held before.
  const clearFailure = (): void => {
    if (task.state.peek().status === 'failed') task.state.value = { status: 'idle' };
  };

  return (
    <form
      class="form"
      // Never a GET, which would put a password in the address.
      method="post"
      ref={form}
      onInput={clearFailure}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isSettling) task.run();
      }}
    >
      {children}
      {state.status === 'failed' && (
        <p class="notice" role="alert" ref={alert}>
          {state.failure.describe()}
        </p>
      )}
      <div class="buttons">
        <button class={`button small yes ${tone}`} disabled={disabled} aria-disabled={isSettling}>
          {action}
        </button>
        {beside}
        <p class={state.status === 'done' ? 'note done' : 'note'} role="status">
          {state.status === 'pending' && t('working')}
          {state.status === 'done' && state.value}
        </p>
      </div>
    </form>
  );
}

interface FieldProps extends InputHTMLAttributes {
  readonly label: string;
  readonly name: string;
}

export function Field({ label, ...input }: FieldProps): JSX.Element {
  return (
    <label class="label">
      {label}
      <input
        class="text-box"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        {...input}
      />
    </label>
  );
}
