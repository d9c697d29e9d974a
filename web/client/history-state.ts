import { turn } from './player-change';

// What a page keeps in the browser's current history entry, such as a result. It is there after
// Back, Forward and a reload, also where storage is blocked, and only for the player who made it.

const VERSION = 3;

interface Entry {
  readonly version: number;
  readonly turn: string;
  readonly values: Readonly<Record<string, unknown>>;
}

/** The state to give a new history entry. */
export function newEntry(values: Entry['values'] = {}): Entry {
  return { version: VERSION, turn: turn.peek(), values };
}

export function isEarlierPlayersEntry(): boolean {
  const entry = history.state as Entry | null;
  return entry?.version === VERSION && entry.turn !== turn.peek();
}

/** Put the version of the value's shape in its name, as in `duel.ending.1`. */
export function readHistoryState(name: string): unknown {
  return currentValues()[name];
}

/** The value must be plain data. Undefined removes it. */
export function writeHistoryState(name: string, value: unknown): void {
  history.replaceState(newEntry({ ...currentValues(), [name]: value }), '');
}

/** Makes a new entry at the same address, which holds this value alone. */
export function pushHistoryState(name: string, value: unknown): void {
  history.pushState(newEntry({ [name]: value }), '');
}

function currentValues(): Entry['values'] {
  const entry = history.state as Entry | null;
  return entry?.version === VERSION && entry.turn === turn.peek() ? entry.values : {};
}
