import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Ranking } from '../client/api';
import { dismiss } from '../client/outbox';
import type { Parcel } from '../client/parcel';
import { t } from '../core/translate';
import { RetryNotice } from '../ui/retry-notice';

interface Props {
  readonly parcel: Parcel | undefined;
  /** The player's row, with its latest rank. */
  readonly place: Ranking | undefined;
}

/** What has become of the score. */
export function Fate({ parcel, place }: Props): JSX.Element {
  useLayoutEffect(() => parcel && watch(parcel), [parcel]);
  const delivery = parcel?.delivery.value;
  if (parcel && delivery?.status === 'waiting') {
    const waiting = t('result.waiting', { cause: delivery.failure.describe() });
    const advice = t(parcel.kept ? 'outbox.kept' : 'outbox.notKept');
    return <RetryNotice tone="caution" message={`${waiting} ${advice}`} onRetry={parcel.retry} />;
  }
  if (parcel && delivery?.status === 'refused') {
    return (
      <p class="notice" role="alert">
        {t('outbox.refused', { score: parcel.body.score, cause: delivery.failure.describe() })}
      </p>
    );
  }
  return (
    <p class="note" role="status">
      {place ? savedText(place) : t('result.saving')}
    </p>
  );
}

/** Returns what hands the parcel back to the outbox's notices, if it is still on its way. */
function watch(parcel: Parcel): () => void {
  parcel.watched.value = true;
  return (): void => {
    const { status } = parcel.delivery.peek();
    if (status === 'stored' || status === 'refused') dismiss(parcel);
    else parcel.watched.value = false;
  };
}

function savedText({ rank }: Ranking): string {
  return rank === null ? t('result.saved') : t('result.savedAt', { count: rank, ordinal: true });
}
