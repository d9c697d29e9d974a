import './typing-help.css';
import type { JSX } from 'preact';
import { t } from '../core/translate';
import { Icon } from './icon';

/** Attributes for a game's text field, so that no browser or phone changes what is typed. */
export const AS_TYPED = {
  autocomplete: 'off',
  autocapitalize: 'off',
  // In lower case Preact would set the property of that name, to which "off" is true.
  autoCorrect: 'off',
  spellcheck: false,
} as const;

/** Why typed text matches nothing. */
export type TypingFault = 'wrongLayout' | 'strayLetter';

/** Tells the player what to mend. It stays on the page while empty, so that it is read out. */
export function TypingHint({ fault }: { readonly fault: TypingFault | undefined }): JSX.Element {
  return (
    <div aria-live="polite">
      {fault && (
        <p class="typing-hint">
          <Icon name="warning" /> {t(`play.${fault}`)}
        </p>
      )}
    </div>
  );
}
