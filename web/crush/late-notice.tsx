import type { JSX } from 'preact';
import { formatDay, t } from '../core/translate';

/** For a Daily whose hand-in closed before it was finished. */
export function LateNotice({ day }: { readonly day: string }): JSX.Element {
  return (
    <p class="notice caution" role="alert">
      {t('crush.daily.closed', { day: formatDay(day) })}
    </p>
  );
}
