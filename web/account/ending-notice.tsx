import './locales';
import type { JSX } from 'preact';
import { t } from '../core/translate';
import { type Ending, setEnding } from './ending';

export function EndingNotice({ ending }: { readonly ending: Ending }): JSX.Element {
  return (
    <div class={`notice signed-out ${ending === 'deletedHere' ? 'good' : 'caution'}`}>
      <p role="alert">{t(`account.endings.${ending}`)}</p>
      <button type="button" class="button small" onClick={() => setEnding(undefined)}>
        {t('outbox.dismiss')}
      </button>
    </div>
  );
}
