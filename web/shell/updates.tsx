import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { probeServer } from '../client/api';
import { t } from '../core/translate';
import { soundFetched } from '../stage/sound/sound';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** The worker of a newer release than this page's, with all of its files fetched. */
const newer = signal<ServiceWorker | undefined>(undefined);

/** Has the service worker keep the game for offline play. Browsers allow one over HTTPS and on localhost. */
export async function keepForOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const workers = navigator.serviceWorker;
  if (workers.controller) void probeServer();
  const registration = await workers
    .register(`${import.meta.env.BASE_URL}sw.js`)
    .catch(() => undefined);
  if (!registration) return;

  const note = (): void => {
    if (registration.waiting && registration.active) newer.value = registration.waiting;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', note);
  registration.addEventListener('updatefound', follow);
  follow();
  note();

  const check = (): void => void registration.update().catch(() => undefined);
  setInterval(check, CHECK_EVERY_MS);
  window.addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
}

/** It stands in the top bar, which only games that outlive a reload show. No tab is reloaded but the one that asks. */
export function UpdateOffer(): JSX.Element | null {
  const worker = newer.value;
  const [accepted, setAccepted] = useState(false);
  // The worker may be slow to take over. If a game has begun by then, this is gone, and asks again later.
  useLayoutEffect(() => {
    if (!worker || !accepted) return undefined;
    const reloadIfTaken = (): void => {
      if (worker.state === 'activated' || worker.state === 'redundant') location.reload();
    };
    worker.addEventListener('statechange', reloadIfTaken);
    // Chromium may put the change off if the old worker gets a request just as it is stopping.
    void soundFetched().then(() => worker.postMessage({ type: 'SKIP_WAITING' }));
    // Another tab may have let it take over already.
    reloadIfTaken();
    return (): void => worker.removeEventListener('statechange', reloadIfTaken);
  }, [worker, accepted]);

  if (!worker) return null;
  return (
    <div class="notice good" role="status">
      <p>{t(accepted ? 'loading' : 'update.ready')}</p>
      <button
        type="button"
        class="button small"
        disabled={accepted}
        onClick={() => setAccepted(true)}
      >
        {t('update.take')}
      </button>
    </div>
  );
}
