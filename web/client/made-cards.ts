import { signal } from '@preact/signals';
import { address } from '../core/router';
import type { Schemas } from './api';
import { dropDraft, readDraft, writeDraft } from './drafts';
import { readHistoryState, writeHistoryState } from './history-state';
import { onPlayerChange } from './player-change';

// The server keeps no passphrase, so a history entry holds the only copy of new sign-in cards.

const CARDS_STATE = 'classes.cards.2';
/** This holds the ids of the pupils whose cards wait to be printed, in any tab or history entry. */
const WAITING_PUPILS = 'choice.unprintedCards';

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
  const settled = new Set([...pupilsOf(readMadeCards()), ...pupilsOf(made)]);
  const others = readWaitingPupils().filter((id) => !settled.has(id));
  const waiting = made?.isPrinted ? others : [...others, ...pupilsOf(made)];
  if (waiting.length > 0) writeDraft(WAITING_PUPILS, waiting);
  else dropDraft(WAITING_PUPILS);
  writeHistoryState(CARDS_STATE, made);
  refresh();
}

export function hasWaitingCards(): boolean {
  return readWaitingPupils().length > 0;
}

export function followMadeCards(): void {
  address.subscribe(refresh);
  onPlayerChange(refresh);
}

function refresh(): void {
  hasUnprintedCards.value = readMadeCards()?.isPrinted === false;
}

function readWaitingPupils(): string[] {
  return (readDraft(WAITING_PUPILS) as string[] | undefined) ?? [];
}

function pupilsOf(made: MadeCards | undefined): string[] {
  return made?.cards.map(({ id }) => id) ?? [];
}
