import type { ComponentChildren, JSX } from 'preact';
import { FormDialog } from './dialog';
import type { Values } from './form';
import { ignoreRepeatedClick } from './keys';
import { useSettling } from './use-settling';

interface Props {
  readonly title: ComponentChildren;
  /** This is the text of the button that confirms. */
  readonly action: string;
  readonly cancel?: string;
  /** The tone is 'danger' by default. Use 'primary' if the action destroys nothing. */
  readonly tone?: 'primary' | 'danger';
  readonly wide?: boolean;
  /** Set this while the user must still make a choice in the dialog before confirming. */
  readonly disabled?: boolean;
  /** The content says what will be lost. It may include fields, such as a password. */
  readonly children: ComponentChildren;
  /** The dialog closes when this succeeds, and shows the cause if it fails. */
  readonly onConfirm: (values: Values) => unknown;
  readonly onClose: () => void;
}

/**
 * Asks for confirmation. Use it before anything is lost. The press that opened the dialog cannot
 * also confirm it: the focus starts on Cancel, and the dialog ignores a held key, a double click,
 * and any press just after it opens.
 */
export function ConfirmDialog({ onConfirm, tone = 'danger', ...dialog }: Props): JSX.Element {
  const isSettling = useSettling();
  const ignoreHeldKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  };
  return (
    <div class="confirmation" onClickCapture={ignoreRepeatedClick} onKeyDown={ignoreHeldKey}>
      <FormDialog
        {...dialog}
        tone={tone}
        isSettling={isSettling}
        onSubmit={(values) => Promise.resolve(values).then(onConfirm)}
      />
    </div>
  );
}
