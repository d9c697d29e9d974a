import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../app/translate';
import { useFocus } from '../../ui/use-focus';
import type { Choices } from '../choices';

export function NameField({
  choices,
  isRude,
}: {
  readonly choices: Choices;
  readonly isRude: boolean;
}): JSX.Element {
  const field = useFocus<HTMLInputElement>();
  const missing = choices.missing.value;
  useLayoutEffect(() => {
    if (!isRude) return;
    field.current?.focus();
    field.current?.select();
  }, [isRude, field]);

  return (
    <div>
      <label class="label" for="player-name">
        {t('start.name')}
      </label>
      <input
        id="player-name"
        class="text-box"
        ref={field}
        value={choices.name.value}
        onInput={(event) => (choices.name.value = event.currentTarget.value)}
        required
        aria-invalid={isRude || missing === 'tooLong' || missing === 'control'}
        aria-describedby="start-hint"
        autocomplete="off"
        spellcheck={false}
      />
    </div>
  );
}
