import type { JSX } from 'preact';
import { dismiss, parcels } from '../client/outbox';
import type { Parcel } from '../client/parcel';
import { t } from '../core/translate';

/** What has become of results that are no longer on the screen. */
export function OutboxNotices(): JSX.Element | null {
  const unseen = parcels.value.filter(({ watched }) => !watched.value);
  const unsent = unseen.filter(({ delivery }) =>
    ['sending', 'waiting'].includes(delivery.value.status),
  );
  if (unseen.length === 0) return null;
  const sendNow = (): void => unsent.forEach((parcel) => parcel.retry());

  return (
    <section class="outbox" aria-label={t('outbox.title')} aria-live="polite">
      {unsent.length > 0 && (
        <div class="notice caution">
          <p>
            {t('outbox.waiting', { count: unsent.length })}{' '}
            {!unsent.every(({ kept }) => kept) && t('outbox.notKept')}
          </p>
          <button type="button" class="button small" onClick={sendNow}>
            {t('outbox.sendNow')}
          </button>
        </div>
      )}
      {unseen.map((parcel) => (
        <Fate key={parcel.body.run.id} parcel={parcel} />
      ))}
    </section>
  );
}

function Fate({ parcel }: { readonly parcel: Parcel }): JSX.Element | null {
  const delivery = parcel.delivery.value;
  if (delivery.status === 'sending' || delivery.status === 'waiting') return null;
  const { playerName, score } = parcel.body;
  return (
    <div class={delivery.status === 'stored' ? 'notice good' : 'notice'}>
      <p>
        <bdi>{playerName}</bdi>
        {': '}
        {delivery.status === 'stored'
          ? t('outbox.stored', { score })
          : t('outbox.refused', { score, cause: delivery.failure.describe() })}
      </p>
      <button type="button" class="button small" onClick={() => dismiss(parcel)}>
        {t('outbox.dismiss')}
      </button>
    </div>
  );
}
