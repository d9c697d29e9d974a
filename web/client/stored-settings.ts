import { readSettings, type Settings, writeSettings } from '../core/settings/format';
import { settings } from '../core/settings/settings';
import { GUEST, owner, ownKey } from './account';
import { readLocal, watchLocal, writeLocal } from './local-store';

/** The computer's own. Under `ownKey` it is an account's, as its events have them. */
export const SETTINGS_KEY = 'settings';
/** Under `ownKey`: a player's choices that have yet to become an event, with the time of the last. */
export const CHANGES_KEY = 'changed-settings';

/** Changes that storage refused. They go along with the next one. */
let unsaved: Partial<Settings> = {};

/** Reads the settings now, and again when another tab changes them or the player changes. */
export function followStoredSettings(): void {
  watchLocal(/settings$/, reloadSettings);
  owner.subscribe(reloadSettings);
}

export function reloadSettings(): void {
  const keys = [SETTINGS_KEY, CHANGES_KEY].map((key) => ownKey(owner.peek(), key));
  const next = { ...readSettings(...[SETTINGS_KEY, ...keys].map(readLocal)), ...unsaved };
  if (JSON.stringify(next) !== JSON.stringify(settings.peek())) settings.value = next;
}

/** Takes effect at once, and lasts where the browser allows it. */
export function changeSettings(changes: Partial<Settings>): void {
  unsaved = { ...unsaved, ...changes };
  const store = (key: string, fields: object): boolean =>
    writeLocal(key, writeSettings(readLocal(key), fields));
  const { quality, ...portable } = unsaved;
  const isStored =
    owner.peek() === GUEST
      ? store(SETTINGS_KEY, unsaved)
      : (!quality || store(SETTINGS_KEY, { quality })) &&
        store(ownKey(owner.peek(), CHANGES_KEY), { ...portable, at: Date.now() });
  if (isStored) unsaved = {};
  settings.value = { ...settings.peek(), ...changes };
}

export function toggleMute(): void {
  changeSettings({ muted: !settings.peek().muted });
}
