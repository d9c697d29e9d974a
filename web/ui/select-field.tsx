import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export type SelectOption = readonly [value: string, text: string];

export interface SelectFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChoose: (value: string) => void;
  readonly class?: string;
  readonly required?: boolean;
  readonly options?: readonly SelectOption[];
  /** These are further options, or groups of them. */
  readonly children?: ComponentChildren;
}

export function SelectField(props: SelectFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={props.class}>
      <label class="label" for={id}>
        {props.label}
      </label>
      <select
        id={id}
        class="select"
        required={props.required}
        value={props.value}
        onChange={(event) => props.onChoose(event.currentTarget.value)}
      >
        {props.options?.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
        {props.children}
      </select>
    </div>
  );
}
