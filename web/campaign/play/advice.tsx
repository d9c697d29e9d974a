import type { JSX } from 'preact';
import type { Remark } from '../../../engine/campaign';
import { t } from '../../core/translate';
import type { StageNews } from './stage-news';

/** Says why an answer was not taken, what a missed word needs, or how a new kind of ship works. */
export function Advice({ news }: { readonly news: StageNews }): JSX.Element {
  const { isSlowed, introduced } = news.status.value;
  const said = news.remark.value;
  const textOf = (remark: Remark): string =>
    remark === 'wrongLayout' ? t('play.wrongLayout') : t(`campaign.remarks.${remark}`);
  const text = said
    ? textOf(said.remark)
    : isSlowed
      ? t('campaign.typeAnswer')
      : introduced && t(`campaign.ships.${introduced}`);
  return (
    <div class="advice" aria-live="polite">
      {text && <p key={said?.tick ?? text}>{text}</p>}
    </div>
  );
}
