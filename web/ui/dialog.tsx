import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../app/translate';
import { dropDraft } from '../client/drafts';
import { Form, type FormProps } from './form';
import { useModal } from './use-modal';

interface Props {
  readonly title: ComponentChildren;
  readonly wide?: boolean;
  /** It has been closed, and is to be drawn no more. */
  readonly onClose: () => void;
}

/** `children` is given the way to close it, which hands the focus back. */
export function Dialog(
  props: Props & { readonly children: (close: () => void) => ComponentChildren },
): JSX.Element {
  const [dialog, id] = [useModal(), useId()];
  const isTypedIn = useRef(false);
  const [isWarning, setWarning] = useState(false);
  const noteTyping = ({ target }: Event): void => {
    isTypedIn.current ||= (target as Element).matches('.text-box');
    setWarning(false);
  };
  // A wide one may hold a lot of work, so there the first Escape only warns.
  const guard = (event: Event): void => {
    if (event.target !== dialog.current || !props.wide || !isTypedIn.current || isWarning) return;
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
      onCancel={guard}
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
  const { title, wide, onClose, onSubmit, cancel = t('cancel'), ...form } = props;
  const closed = (): void => {
    if (form.draft !== undefined) dropDraft(form.draft);
    onClose();
  };
  return (
    <Dialog title={title} wide={wide} onClose={closed}>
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
