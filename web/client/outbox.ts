import { signal } from '@preact/signals';
import type { HandIn } from './api';
import { listLocal, readLocal, removeLocal, writeLocal } from './local-store';
import { Parcel } from './parcel';

// A key for each result, so that two tabs cannot overwrite each other's. localStorage, because it
// is written before the call returns: the tab may be closed in the next moment.

const KEY_START = 'outbox.';
const VERSION = 1;

/** Those that are on their way, or whose fate the player has yet to see. */
export const parcels = signal<readonly Parcel[]>([]);

/** Keeps a result and sends it, unless that is being done already. */
export function handIn(body: HandIn): Parcel {
  const known = parcels.peek().find((parcel) => parcel.body.run.id === body.run.id);
  if (known) return known;
  const parcel = new Parcel(
    body,
    writeLocal(keyOf(body), JSON.stringify({ version: VERSION, body })),
  );
  parcels.value = [...parcels.peek(), parcel];
  parcel.delivery.subscribe(({ status }) => {
    if (status === 'stored') removeLocal(keyOf(body));
  });
  void parcel.send();
  return parcel;
}

/** For one whose fate the player has seen, or that they have given up. */
export function dismiss(parcel: Parcel): void {
  parcel.drop();
  removeLocal(keyOf(parcel.body));
  parcels.value = parcels.peek().filter((other) => other !== parcel);
}

/** The player has gone on to a game, past the good news on the screen. */
export function dismissStored(): void {
  for (const parcel of parcels.peek()) {
    if (parcel.delivery.peek().status === 'stored') dismiss(parcel);
  }
}

/** Sends what closed tabs have left: now, and whenever the network or the player comes back. */
export function openOutbox(): void {
  const sendAll = (): void => {
    for (const body of listLocal(KEY_START).flatMap(readBody)) handIn(body);
    for (const parcel of parcels.peek()) void parcel.send();
  };
  window.addEventListener('online', sendAll);
  document.addEventListener('visibilitychange', sendAll);
  sendAll();
}

function keyOf({ run }: HandIn): string {
  return KEY_START + run.id;
}

/** An entry that cannot be read, as one from a newer release, is left where it is. */
function readBody(key: string): HandIn[] {
  try {
    const { version, body } = JSON.parse(readLocal(key) ?? '') as { version: number; body: HandIn };
    return version === VERSION && keyOf(body) === key && body.run.log.length > 0 ? [body] : [];
  } catch {
    return [];
  }
}
