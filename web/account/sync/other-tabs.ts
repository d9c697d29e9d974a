import type { ReadonlySignal } from '@preact/signals';
import { MINUTE_MS } from '../../../engine/core/time';
import { randomId } from '../../client/database';
import { listLocal, readJson, removeLocal, TIMESTAMPED, writeJson } from '../../client/local-store';
import { followMadeCards, hasUnprintedCards } from '../../client/made-cards';
import { isPlayerHeld } from '../../client/player-change';
import { isRunInPlay } from '../../client/sync-state';

// A session ends in all tabs at once, so each tab must know whether another is showing a game. A
// tab keeps a note in localStorage for as long as it shows one.

const HELD = 'tab.held.';
const RUNNING = 'tab.running.';
const CARDS = 'tab.cards.';
const VERSION = 1;
/** A note expires after this time, because a tab that has crashed cannot remove it. */
const MAX_NOTE_MS = 120 * MINUTE_MS;
/** Cards are still there after a reload, so their note outlasts the page by this long. */
const RELOAD_MS = 30_000;

export function publishTabState(): void {
  keepNote(HELD, isPlayerHeld);
  keepNote(RUNNING, isRunInPlay);
  followMadeCards();
  keepNote(CARDS, hasUnprintedCards, RELOAD_MS);
}

export function isPlayerHeldInAnyTab(): boolean {
  return hasNote(HELD);
}

export function isRunInAnyTab(): boolean {
  return hasNote(RUNNING);
}

export function hasCardsInAnyTab(): boolean {
  return hasNote(CARDS);
}

function keepNote(keyPrefix: string, isTrue: ReadonlySignal<boolean>, outlastsMs = 0): void {
  const key = keyPrefix + randomId();
  const update = (): void => {
    if (isTrue.peek()) writeJson(key, VERSION, { at: Date.now() });
    else removeLocal(key);
  };
  isTrue.subscribe(update);
  window.addEventListener('pagehide', () => {
    if (isTrue.peek() && outlastsMs > 0)
      writeJson(key, VERSION, { at: Date.now() - MAX_NOTE_MS + outlastsMs });
    else removeLocal(key);
  });
  window.addEventListener('pageshow', update);
}

function hasNote(keyPrefix: string): boolean {
  for (const key of listLocal(keyPrefix)) {
    const at = readJson(key, VERSION, TIMESTAMPED)?.at ?? 0;
    if (Math.abs(Date.now() - at) > MAX_NOTE_MS) removeLocal(key);
  }
  return listLocal(keyPrefix).length > 0;
}
