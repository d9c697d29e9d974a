import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dropDraft, readDraft } from '../client/drafts';
import { t } from '../core/translate';
import { Form, type FormProps } from './form';
import { useModal } from './use-modal';

interface Props {
  readonly title: ComponentChildren;
  readonly wide?: boolean;
  /** It holds work from before it opened, such as a restored draft. */
  readonly hasWork?: boolean;
  /** It has been closed, and is to be drawn no more. */
  readonly onClose: () => void;
}

/** `children` is given the way to close it, which hands the focus back. */
export function Dialog(
  props: Props & { readonly children: (close: () => void) => ComponentChildren },
): JSX.Element {
  const dialog = useModal();
  const id = useId();
  const isTypedIn = useRef(false);
  const [isWarning, setWarning] = useState(false);
  const noteTyping = ({ target }: Event): void => {
    isTypedIn.current ||= (target as Element).matches('.text-box');
    setWarning(false);
  };
  // A wide one may hold a lot of work, so there the first Escape only warns. It is caught as a key,
  // because after a reload the browser does not let the dialog's own cancel event be refused.
  const guard = (event: KeyboardEvent): void => {
    const isOwn = (event.target as Element).closest('dialog') === dialog.current;
    const isAtRisk = props.wide && (isTypedIn.current || props.hasWork);
    if (event.key !== 'Escape' || !isOwn || !isAtRisk || (isWarning && !event.repeat)) return;
    event.preventDefault();
    setWarning(true);
  };
  // A stray Enter must not be a yes.
  useLayoutEffect(() => {
    if (document.activeElement?.matches('.yes')) {
      dialog.current?.querySelector<HTMLElement>('.cancel')?.focus();
    }
  }, [dialog]);
  return (
    <dialog
      class={`panel dialog asking ${props.wide ? 'wide' : ''}`}
      ref={dialog}
      aria-labelledby={id}
      onInput={noteTyping}
      onKeyDown={guard}
      onClose={props.onClose}
    >
      <h2 id={id}>{props.title}</h2>
      {isWarning && (
        <p class="notice caution unsaved" role="alert">
          {t('unsaved')}
        </p>
      )}
      {props.children(() => dialog.current?.close())}
    </dialog>
  );
}

/** A form that closes once it has gone through. To close it sooner is to drop its draft. */
export function FormDialog(props: Props & FormProps & { readonly cancel?: string }): JSX.Element {
  const { title, wide, hasWork, onClose, onSubmit, cancel = t('cancel'), ...form } = props;
  const closed = (): void => {
    if (form.draft !== undefined) dropDraft(form.draft);
    onClose();
  };
  return (
    <Dialog
      title={title}
      wide={wide}
      hasWork={hasWork ?? (form.draft !== undefined && readDraft(form.draft) !== undefined)}
      onClose={closed}
    >
      {(close) => (
        <Form
          {...form}
          onSubmit={(values) => onSubmit(values).then(close)}
          beside={
            <button
              type="button"
              class="button small cancel"
              aria-disabled={form.isSettling}
              onClick={form.isSettling ? undefined : close}
            >
              {cancel}
            </button>
          }
        />
      )}
    </Dialog>
  );
}
