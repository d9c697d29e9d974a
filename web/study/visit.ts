import { useMemo } from 'preact/hooks';
import { randomId } from '../client/database';
import { pushHistoryState, readHistoryState, writeHistoryState } from '../client/history-state';
import { address } from '../core/router';
import type { SavedQuiz } from './test/quiz';

// What Study keeps in the browser's history. A visit is one opening of an address. It outlives a
// reload, Back and Forward, and a dialog that Back should close adds a second entry to it.

const NAME = 'study.visit.1';

interface Visit {
  readonly id: string;
  /** How many dialogs are open in this entry. */
  readonly dialogs: number;
  readonly sitting?: SavedQuiz;
}

export function currentVisit(): Visit {
  const stored = readHistoryState(NAME) as Visit | undefined;
  if (stored) return stored;
  const visit = { id: randomId(), dialogs: 0 };
  writeHistoryState(NAME, visit);
  return visit;
}

/** It changes with each link, also to the same address, and not when Back closes a dialog. */
export function useVisitId(): string {
  return useMemo(() => currentVisit().id, [address.value]);
}

/** Does nothing once the learner has left that visit. */
export function saveQuiz(visitId: string, sitting: SavedQuiz): void {
  const visit = readHistoryState(NAME) as Visit | undefined;
  if (visit?.id === visitId) writeHistoryState(NAME, { ...visit, sitting });
}

/** Adds the history entry of a dialog, and gives a way to ask whether the browser is still on it. */
export function pushDialogEntry(): () => boolean {
  const below = currentVisit();
  pushHistoryState(NAME, { ...below, dialogs: below.dialogs + 1 });
  return (): boolean => {
    const visit = readHistoryState(NAME) as Visit | undefined;
    return visit?.id === below.id && visit.dialogs > below.dialogs;
  };
}
