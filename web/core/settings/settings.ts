import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { GUEST, owner, ownKey } from '../../client/account';
import { readLocal, watchLocal, writeLocal } from '../../client/local-store';
import { pickLanguage } from '../languages';
import { readSettings, type Settings, writeSettings } from './format';

/** The computer's own. Under `ownKey` it is an account's, as its events have them. */
export const SETTINGS_KEY = 'settings';
/** Under `ownKey`: a player's choices that have yet to become an event, with the time of the last. */
export const CHANGES_KEY = 'changed-settings';

const current = signal(readSettings());
/** Changes that storage refused. They go along with the next one. */
let unsaved: Partial<Settings> = {};
watchLocal(/settings$/, reloadSettings);
owner.subscribe(reloadSettings);

export const settings: ReadonlySignal<Settings> = current;

export function reloadSettings(): void {
  const keys = [SETTINGS_KEY, CHANGES_KEY].map((key) => ownKey(owner.peek(), key));
  const next = { ...readSettings(...[SETTINGS_KEY, ...keys].map(readLocal)), ...unsaved };
  if (JSON.stringify(next) !== JSON.stringify(current.peek())) current.value = next;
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
  current.value = { ...current.peek(), ...changes };
}

export function toggleMute(): void {
  changeSettings({ muted: !current.peek().muted });
}

const systemReducesMotion = mediaSignal('(prefers-reduced-motion: reduce)');
const systemRaisesContrast = mediaSignal('(prefers-contrast: more)');

export const reducedMotion = computed(
  () => current.value.reducedMotion ?? systemReducesMotion.value,
);
export const highContrast = computed(
  () => current.value.highContrast ?? systemRaisesContrast.value,
);
/** A page that has a light theme is open. The games are always dark. */
export const isReading = signal(false);
export const theme = computed(() => (isReading.value ? current.value.theme : 'dark'));
export const language = computed(() => current.value.language ?? pickLanguage(navigator.languages));

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}
