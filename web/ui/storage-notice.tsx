import type { JSX } from 'preact';
import { t } from '../app/translate';
import { storageWorks } from '../client/local-store';

export function StorageNotice(): JSX.Element | null {
  if (storageWorks.value) return null;
  return (
    <p class="notice caution" role="status">
      {t('notKept')}
    </p>
  );
}
