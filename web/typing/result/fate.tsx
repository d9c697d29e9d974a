import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Replay } from '../../../formats/typing/replay';
import { t } from '../../app/translate';
import type { Ranking } from '../../client/api';
import { dismiss } from '../../client/outbox';
import type { Parcel } from '../../client/parcel';
import { RetryNotice } from '../../ui/retry-notice';
import type { Outcome } from './outcome';

interface Props {
  readonly outcome: Outcome;
  /** The player's row, with its latest rank. */
  readonly place: Ranking | undefined;
}

/** What has become of the score. */
export function Fate({ outcome: { report, parcel }, place }: Props): JSX.Element {
  useLayoutEffect(() => parcel && watch(parcel), [parcel]);
  const { stakes, result } = report;
  if (stakes.kind === 'race') {
    return (
      <p class="note race-verdict" role="status">
        {raceText(result.score, stakes.ghost)} {t('replay.unranked')}
      </p>
    );
  }

  const delivery = parcel?.delivery.value;
  if (parcel && delivery?.status === 'waiting') {
    const waiting = t('result.waiting', { cause: delivery.failure.describe() });
    const advice = t(parcel.kept ? 'outbox.kept' : 'outbox.notKept');
    return <RetryNotice tone="caution" message={`${waiting} ${advice}`} onRetry={parcel.retry} />;
  }
  if (delivery?.status === 'refused') {
    return (
      <p class="notice" role="alert">
        {t('outbox.refused', { score: result.score, cause: delivery.failure.describe() })}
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

function raceText(score: number, ghost: Replay): string {
  const margin = Math.abs(score - ghost.score);
  if (margin === 0) return t('replay.tied');
  return t(score > ghost.score ? 'replay.won' : 'replay.lost', { margin });
}
