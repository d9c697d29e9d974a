import { useState } from 'preact/hooks';
import { readHistoryState, writeHistoryState } from '../client/history-state';
import { lastSignOutId } from '../client/panel-sign-out';

interface StoredDialog<Open> {
  readonly open?: Open;
  readonly signOutId?: string;
}

/**
 * Works like `useState` for the dialog that a page has open, but a reload opens the dialog again.
 * The value must be plain data.
 */
export function useOpenDialog<Open>(page: string): [Open | undefined, (open?: Open) => void] {
  const name = `admin.${page}.dialog.1`;
  const [open, setOpen] = useState(() => {
    const stored = readHistoryState(name) as StoredDialog<Open> | undefined;
    return stored?.signOutId === lastSignOutId() ? stored?.open : undefined;
  });
  const change = (next?: Open): void => {
    writeHistoryState(name, {
      open: next,
      signOutId: lastSignOutId(),
    } satisfies StoredDialog<Open>);
    setOpen(next);
  };
  return [open, change];
}
