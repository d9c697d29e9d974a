import type { JSX } from 'preact';
import { t } from '../app/translate';

interface Props {
  readonly message: string;
  readonly onRetry: () => void;
}

export function RetryNotice({ message, onRetry }: Props): JSX.Element {
  return (
    <div class="notice">
      <p role="alert">{message}</p>
      <button type="button" class="button small" onClick={onRetry}>
        {t('retry')}
      </button>
    </div>
  );
}
