import type { JSX } from 'preact';
import { t } from '../app/translate';
import { databaseWorks, storageWorks } from '../client/local-store';

export function StorageNotice(): JSX.Element | null {
  if (storageWorks.value && databaseWorks.value) return null;
  return (
    <p class="notice caution" role="status">
      {t('notKept')}
    </p>
  );
}
