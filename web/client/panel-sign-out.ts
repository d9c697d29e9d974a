import * as v from 'valibot';
import { randomId } from './database';
import { readJson, watchLocal, writeJson } from './local-store';

const KEY = 'admin-sign-out';
const VERSION = 1;

/** Gives an id that changes with each sign-out from the admin panel in this browser. */
export function lastSignOutId(): string | undefined {
  return readJson(KEY, VERSION, v.object({ id: v.string() }))?.id;
}

export function noteSignOut(): void {
  writeJson(KEY, VERSION, { id: randomId() });
}

/** Calls back when another tab may have signed out from the panel. */
export function watchSignOuts(onChange: () => void): void {
  watchLocal(/^admin-sign-out$/, onChange);
}
