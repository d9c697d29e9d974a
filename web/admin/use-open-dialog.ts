import { useState } from 'preact/hooks';
import { readHistoryState, writeHistoryState } from '../client/history-state';
import { lastSignOutId } from './session';

interface Kept<Open> {
  readonly open?: Open;
  readonly signOutId?: string;
}

/** Like `useState` for which dialog a page has open, but a reload opens it again. It must be plain data. */
export function useOpenDialog<Open>(page: string): [Open | undefined, (open?: Open) => void] {
  const name = `admin.${page}.dialog.1`;
  const [open, setOpen] = useState(() => {
    const kept = readHistoryState(name) as Kept<Open> | undefined;
    return kept?.signOutId === lastSignOutId() ? kept?.open : undefined;
  });
  const change = (next?: Open): void => {
    writeHistoryState(name, { open: next, signOutId: lastSignOutId() } satisfies Kept<Open>);
    setOpen(next);
  };
  return [open, change];
}
