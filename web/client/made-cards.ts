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
const MAKERS: readonly Maker[] = ['player', 'panel'];

type Card = Schemas['CardResponse'];
/** The panel's admin has no account, and may be at a browser in which a pupil is signed in. */
type Maker = 'player' | 'panel';

interface MadeCard extends Card {
  readonly classId: number;
  readonly isPrinted: boolean;
  readonly maker: Maker;
  /** This is what `signInOf` gave when the card was made. */
  readonly signIn: string;
}

const made = signal<readonly MadeCard[]>([]);
let isFollowed = false;

/** Reads the tab's cards, and then follows sign-outs. A second call does nothing. */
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
  for (const maker of MAKERS)
    keepNote(
      `${maker}-cards`,
      computed(() => hasUnprintedCards(maker)),
      RELOAD_MS,
    );
  warnBeforeLeaving(() => MAKERS.some(hasUnprintedCards));
}

export function hasUnprintedCards(maker: Maker): boolean {
  return made.value.some((card) => card.maker === maker && !card.isPrinted);
}

export function hasCardsInAnyTab(maker: Maker): boolean {
  return hasUnprintedCards(maker) || hasNoteInAnyTab(`${maker}-cards`);
}

export function cardsOf(classId: number): readonly MadeCard[] {
  return made.value.filter((card) => card.classId === classId);
}

/** The earlier cards stay, because a browser reports a cancelled printing as it does a finished one. */
export function addCards(classId: number, cards: readonly Card[], maker: Maker): void {
  const ids = new Set(cards.map(({ id }) => id));
  const signIn = signInOf(maker);
  store([
    ...made.peek().filter(({ id }) => !ids.has(id)),
    ...cards.map((card) => ({ ...card, classId, isPrinted: false, maker, signIn })),
  ]);
}

export function moveCard(pupilId: string, classId: number): void {
  store(made.peek().map((card) => (card.id === pupilId ? { ...card, classId } : card)));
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
  dropCards(({ maker, signIn }) => signIn !== signInOf(maker));
}

/** Gives a text that changes when the maker signs out. */
function signInOf(maker: Maker): string {
  return maker === 'player' ? turn.peek() : (lastSignOutId() ?? '');
}

function store(cards: readonly MadeCard[]): void {
  made.value = cards;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(cards));
  } catch {
    // The cards are still in memory, and the browser asks before the page is left.
  }
}
