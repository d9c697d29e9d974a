import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../core/translate';

interface Props {
  readonly message: string;
  readonly onRetry: () => void;
  /** Nothing has gone wrong for good. */
  readonly tone?: 'caution';
  /** Other ways on. */
  readonly children?: ComponentChildren;
}

export function RetryNotice({ message, onRetry, tone, children }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  // A retry removes the button that was pressed. If it fails again, the keyboard comes back here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) button.current?.focus();
  }, []);

  return (
    <div class={`notice ${tone ?? ''}`}>
      <p role="alert">{message}</p>
      <button type="button" class="button small" ref={button} onClick={onRetry}>
        {t('retry')}
      </button>
      {children}
    </div>
  );
}
