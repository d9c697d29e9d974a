import type { ReadonlySignal } from '@preact/signals';
import { MINUTE_MS } from '../../engine/core/time';
import { randomId } from './database';
import { listLocal, readJson, removeLocal, TIMESTAMPED, writeJson } from './local-store';

// A session ends in all tabs at once, so each tab must know what the others would lose. A tab keeps
// a note in localStorage for as long as it shows a game or a result (`held`), plays a run of Type
// (`running`), has unprinted sign-in cards, or knows that the session has `ended`.

type Subject = 'held' | 'running' | 'player-cards' | 'panel-cards' | 'ended';

const VERSION = 1;
/** A note that is not renewed expires after this time, because a tab that has crashed cannot remove it. */
const MAX_NOTE_MS = 120 * MINUTE_MS;

/** If the subject survives a reload, its note must outlast the page by `reloadMs`. */
export function keepNote(subject: Subject, isTrue: ReadonlySignal<boolean>, reloadMs = 0): void {
  const key = keyOf(subject, randomId());
  const reloadKey = keyOf(subject, 'reloading');
  const update = (): void => {
    if (isTrue.peek()) writeJson(key, VERSION, { at: Date.now() });
    removeLocal(isTrue.peek() ? reloadKey : key);
  };
  isTrue.subscribe(update);
  window.addEventListener('pagehide', () => {
    if (isTrue.peek() && reloadMs > 0)
      writeJson(reloadKey, VERSION, { at: Date.now() - MAX_NOTE_MS + reloadMs });
    removeLocal(key);
  });
  window.addEventListener('pageshow', update);
  setInterval(update, MINUTE_MS);
}

export function hasNoteInAnyTab(subject: Subject): boolean {
  for (const key of listLocal(keyOf(subject))) {
    const at = readJson(key, VERSION, TIMESTAMPED)?.at ?? 0;
    if (Math.abs(Date.now() - at) > MAX_NOTE_MS) removeLocal(key);
  }
  return listLocal(keyOf(subject)).length > 0;
}

export function dropNotes(subject: Subject): void {
  listLocal(keyOf(subject)).forEach(removeLocal);
}

function keyOf(subject: Subject, tab = ''): string {
  return `tab.${subject}.${tab}`;
}
