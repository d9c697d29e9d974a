import type { JSX } from 'preact';
import { t } from '../../core/translate';
import type { StageStatus } from './status';

export function HintButton({
  status,
  onHint,
}: {
  readonly status: StageStatus;
  readonly onHint: () => void;
}): JSX.Element | null {
  if (!status.hasHiddenWord) return null;
  return (
    <button type="button" class="quiet-button hint-button" onClick={onHint}>
      <span class="label">{t(status.isHintGivingUp ? 'campaign.giveUp' : 'campaign.hint')}</span>
      <kbd aria-hidden="true">↑</kbd>
    </button>
  );
}
