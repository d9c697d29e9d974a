import type { JSX } from 'preact';
import { t } from '../core/translate';
import { ConfirmDialog } from '../ui/confirm-dialog';

interface Props {
  readonly name: string;
  /** It says what the deletion means. */
  readonly text: string;
  /** It must send the version that the table showed. */
  readonly remove: () => Promise<void>;
  /** It is called after a failure too, with no news, so that the table shows another's edit. */
  readonly onDone: (news: string) => void;
  readonly onClose: () => void;
}

export function DeleteDialog({ name, text, remove, onDone, onClose }: Props): JSX.Element {
  const confirm = async (): Promise<void> => {
    try {
      await remove();
    } catch (error) {
      onDone('');
      throw error;
    }
    onDone(t('admin.deleted', { name }));
  };
  return (
    <ConfirmDialog
      title={t('admin.deleteTitle', { name })}
      action={t('lists.delete')}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>{text}</p>
    </ConfirmDialog>
  );
}
