import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../core/translate';

interface Props {
  readonly isOpen: boolean;
  /** This is true while another dialog lies over this one. */
  readonly isCovered?: boolean;
  readonly children: ComponentChildren;
}

/** Shows a sign-in form over a page and its dialogs, and restores their focus afterwards. */
export function EndedSessionDialog({ isOpen, isCovered, children }: Props): JSX.Element | null {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  // The dialog stays for one more render, because only `close()` restores the focus.
  const [isShown, setShown] = useState(false);
  const show = (): void => {
    if (!isOpen) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
    setShown(isOpen);
  };
  useLayoutEffect(show, [isOpen]);
  // A repeated Escape would also close the form beneath, which would drop its draft.
  useLayoutEffect(() => {
    if (!isOpen || isCovered) return undefined;
    const ignoreEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') event.preventDefault();
    };
    window.addEventListener('keydown', ignoreEscape);
    return (): void => window.removeEventListener('keydown', ignoreEscape);
  }, [isOpen, isCovered]);
  if (!isOpen && !isShown) return null;

  // A phone's Back button can still close the dialog, so it reopens itself.
  return (
    <dialog
      class="panel dialog asking"
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => event.preventDefault()}
      onClose={show}
    >
      {isOpen && (
        <>
          <h2 id={id}>{t('admin.ended.title')}</h2>
          <p>{t('admin.ended.text')}</p>
          {children}
        </>
      )}
    </dialog>
  );
}
