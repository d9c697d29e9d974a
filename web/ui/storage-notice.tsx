import type { JSX } from 'preact';
import { databaseWorks, storageWorks } from '../client/local-store';
import { t } from '../core/translate';

export function StorageNotice(): JSX.Element | null {
  if (storageWorks.value && databaseWorks.value) return null;
  return (
    <p class="notice caution" role="status">
      {t('notKept')}
    </p>
  );
}
