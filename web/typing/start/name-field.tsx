import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { account } from '../../client/account';
import { t } from '../../core/translate';
import { useFocus } from '../../ui/use-focus';
import type { Choices } from '../choices';

export function NameField({
  choices,
  isRefused,
}: {
  readonly choices: Choices;
  readonly isRefused: boolean;
}): JSX.Element {
  const field = useFocus<HTMLInputElement>();
  const missing = choices.missing.value;
  useLayoutEffect(() => {
    if (!isRefused) return;
    field.current?.focus();
    field.current?.select();
  }, [isRefused, field]);

  return (
    <div>
      <label class="label" for="player-name">
        {t('start.name')}
      </label>
      <input
        id="player-name"
        class="text-box"
        ref={field}
        value={account.value?.name ?? choices.name.value}
        readOnly={account.value !== undefined}
        onInput={(event) => (choices.name.value = event.currentTarget.value)}
        required
        aria-invalid={isRefused || missing === 'tooLong' || missing === 'control'}
        aria-describedby="start-hint"
        autocomplete="off"
        spellcheck={false}
      />
    </div>
  );
}
