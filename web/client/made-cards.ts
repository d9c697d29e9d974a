import { computed, signal } from '@preact/signals';
import type { Schemas } from './api';
import { warnBeforeLeaving } from './leave-warning';
import { lastSignOutId, watchSignOuts } from './panel-sign-out';
import { onPlayerChange, turn } from './player-change';
import { hasNoteInAnyTab, keepNote } from './tab-notes';

// The server keeps no passphrase, so the tab's session storage holds the only copy of new sign-in
// cards. They are erased when whoever made them signs out.

const KEY = 'cybertyper.cards.1';
const RELOAD_MS = 30_000;

type Card = Schemas['CardResponse'];

interface MadeCard extends Card {
  readonly classId: number;
  readonly isPrinted: boolean;
  readonly turn: string;
  /** The panel's admin has no account, so their sign-out does not end the turn. It changes this id. */
  readonly panel?: { readonly signOutId?: string };
}

const made = signal<readonly MadeCard[]>([]);
let isFollowed = false;
let isStored = true;

export const hasUnprintedCards = computed(() => made.value.some(({ isPrinted }) => !isPrinted));

/** Call this before anything else here. A second call does nothing. */
export function followMadeCards(): void {
  if (isFollowed) return;
  isFollowed = true;
  try {
    made.value = JSON.parse(sessionStorage.getItem(KEY) ?? '[]') as MadeCard[];
  } catch {
    // Storage is blocked, so the cards last only as long as the page.
  }
  dropCardsOfSignedOut();
  onPlayerChange(dropCardsOfSignedOut);
  watchSignOuts(dropCardsOfSignedOut);
  keepNote('cards', hasUnprintedCards, RELOAD_MS);
  warnBeforeLeaving(() => !isStored && hasUnprintedCards.peek());
}

export function hasCardsInAnyTab(): boolean {
  followMadeCards();
  return hasUnprintedCards.peek() || hasNoteInAnyTab('cards');
}

export function cardsOf(classId: number): readonly MadeCard[] {
  return made.value.filter((card) => card.classId === classId);
}

/** The new cards join those that still wait to be printed. */
export function addCards(classId: number, cards: readonly Card[], isByPanel: boolean): void {
  const ids = new Set(cards.map(({ id }) => id));
  const panel = isByPanel ? { signOutId: lastSignOutId() } : undefined;
  store([
    ...made.peek().filter(({ id, isPrinted }) => !isPrinted && !ids.has(id)),
    ...cards.map((card) => ({ ...card, classId, isPrinted: false, turn: turn.peek(), panel })),
  ]);
}

export function markPrinted(classId: number): void {
  store(
    made.peek().map((card) => (card.classId === classId ? { ...card, isPrinted: true } : card)),
  );
}

export function dropCards(isDropped: (card: MadeCard) => boolean): void {
  if (made.peek().some(isDropped)) store(made.peek().filter((card) => !isDropped(card)));
}

export function dropCardsOfSignedOut(): void {
  dropCards(
    (card) =>
      card.turn !== turn.peek() ||
      (card.panel !== undefined && card.panel.signOutId !== lastSignOutId()),
  );
}

function store(cards: readonly MadeCard[]): void {
  made.value = cards;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(cards));
    isStored = true;
  } catch {
    isStored = false;
  }
}
