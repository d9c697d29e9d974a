import type { JSX } from 'preact';
import { t } from '../app/translate';
import { FormDialog } from './dialog';

interface Props {
  /** What becomes of the game. */
  readonly note: string;
  readonly onLeave: () => void;
  readonly onClose: () => void;
}

export function LeaveDialog({ note, onLeave, onClose }: Props): JSX.Element {
  return (
    <FormDialog
      title={t('leave.title')}
      action={t('leave.yes')}
      cancel={t('leave.no')}
      tone="danger"
      onSubmit={() => Promise.resolve().then(onLeave)}
      onClose={onClose}
    >
      <p>{note}</p>
    </FormDialog>
  );
}
