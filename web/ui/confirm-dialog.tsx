import type { ComponentChildren, JSX } from 'preact';
import { FormDialog } from './dialog';
import type { Values } from './form';
import { useSettling } from './use-settling';

interface Props {
  readonly title: ComponentChildren;
  /** The text of the button that confirms. */
  readonly action: string;
  readonly cancel?: string;
  /** It is 'danger' unless the question is about something that destroys nothing. */
  readonly tone?: 'primary' | 'danger';
  readonly wide?: boolean;
  /** It cannot be confirmed yet, because a choice in it is still open. */
  readonly disabled?: boolean;
  /** Says what will be lost. It may hold fields, such as a password. */
  readonly children: ComponentChildren;
  /** The dialog closes once this has gone through, and shows the cause if it fails. */
  readonly onConfirm: (values: Values) => unknown;
  readonly onClose: () => void;
}

/**
 * The one way to ask before something is lost. The press that opened it can never answer it: the
 * focus starts on Cancel, and it ignores its first moment, a held key and a second click.
 */
export function ConfirmDialog({ onConfirm, tone = 'danger', ...dialog }: Props): JSX.Element {
  const isSettling = useSettling();
  const ignoreRepeatedClick = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target as Element).closest('button')) return;
    event.preventDefault();
    event.stopPropagation();
  };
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
