import { signal } from '@preact/signals';
import { address } from '../core/router';
import type { Schemas } from './api';
import { readHistoryState, writeHistoryState } from './history-state';
import { onPlayerChange } from './player-change';

// The server keeps no passphrase, so a history entry holds the only copy of new sign-in cards.

const CARDS_STATE = 'classes.cards.2';

export interface MadeCards {
  readonly cards: readonly Schemas['CardResponse'][];
  readonly isPrinted: boolean;
  /** The panel's admin loses the cards by signing out, which changes this id. */
  readonly signOutId?: string;
}

export const hasUnprintedCards = signal(false);

export function readMadeCards(): MadeCards | undefined {
  return readHistoryState(CARDS_STATE) as MadeCards | undefined;
}

export function keepMadeCards(made: MadeCards | undefined): void {
  writeHistoryState(CARDS_STATE, made);
  refresh();
}

export function followMadeCards(): void {
  address.subscribe(refresh);
  onPlayerChange(refresh);
}

function refresh(): void {
  hasUnprintedCards.value = readMadeCards()?.isPrinted === false;
}
