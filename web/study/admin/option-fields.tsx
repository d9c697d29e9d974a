import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Wording } from '../../../engine/study';
import { t } from '../../core/translate';
import { LineIcon } from '../../ui/icon';
import type { Editing } from './languages';
import { removeOption, swapOptions } from './options';

const ICONS = {
  up: 'M3 10.5l5-5 5 5',
  down: 'M3 5.5l5 5 5-5',
  removeOption: 'M3.5 3.5l9 9m0-9-9 9',
};

interface Props {
  readonly languages: Editing<Wording>;
  /** All languages list the options in one order. */
  readonly areTogether: boolean;
}

/** Options that are left empty are dropped. */
export function OptionFields({ languages, areTogether }: Props): JSX.Element {
  const { all, shown, change, setAll } = languages;
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const apply = (edit: (wording: Wording) => Wording): void =>
    setAll(all.map((one) => (areTogether || one === shown ? edit(one) : one)));
  const move = (place: number, to: number): void => {
    apply((one) => swapOptions(one, place, to));
    fieldset.current?.querySelectorAll('textarea')[to]?.focus();
  };
  const isEmpty = (place: number): boolean =>
    (areTogether ? all : [shown]).every(({ options }) => !options[place]);
  const last = shown.options.length - 1;
  const button = (
    name: keyof typeof ICONS,
    place: number,
    isPossible: boolean,
    onClick: () => void,
  ): JSX.Element => (
    <button
      type="button"
      class="quiet-button"
      aria-label={t(`editor.questions.${name}`, { number: place + 1 })}
      disabled={!isPossible || isEmpty(place)}
      // The next option slides under the pointer, and a double click must not take that too.
      onClick={({ detail }) => detail < 2 && onClick()}
    >
      <LineIcon name={name} path={ICONS[name]} />
    </button>
  );

  return (
    <fieldset class="option-fields" ref={fieldset}>
      <legend class="label">{t('editor.questions.options')}</legend>
      {shown.options.map((text, place) => (
        <div key={place}>
          <input
            type="radio"
            name="correct"
            aria-label={t('editor.questions.isRight', { number: place + 1 })}
            checked={shown.correct === place + 1}
            onChange={() => apply((one) => ({ ...one, correct: place + 1 }))}
          />
          <textarea
            class="text-box"
            rows={1}
            aria-label={t('editor.questions.option', { number: place + 1 })}
            value={text}
            onInput={({ currentTarget: { value } }) =>
              change({ options: shown.options.map((old, at) => (at === place ? value : old)) })
            }
          />
          {button('up', place, place > 0, () => move(place, place - 1))}
          {button('down', place, place < last, () => move(place, place + 1))}
          {button('removeOption', place, true, () => apply((one) => removeOption(one, place)))}
        </div>
      ))}
      {all.length > 1 && (
        <p class="note">{t(`editor.questions.${areTogether ? 'together' : 'apart'}`)}</p>
      )}
    </fieldset>
  );
}
