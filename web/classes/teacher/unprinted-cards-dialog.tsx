import type { JSX } from 'preact';
import { t } from '../../core/translate';
import { ConfirmDialog } from '../../ui/confirm-dialog';

interface Props {
  readonly onLeave: () => void;
  readonly onClose: () => void;
}

export function UnprintedCardsDialog({ onLeave, onClose }: Props): JSX.Element {
  return (
    <ConfirmDialog
      title={t('classes.cards.leaveTitle')}
      action={t('leave.button')}
      onConfirm={onLeave}
      onClose={onClose}
    >
      <p>{t('classes.cards.leaveText')}</p>
    </ConfirmDialog>
  );
}
