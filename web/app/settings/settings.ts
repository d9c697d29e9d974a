import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { readLocal, storageWorks, watchLocal, writeLocal } from '../../client/local-store';
import { pickLanguage } from '../languages';
import { readSettings, type Settings, writeSettings } from './format';

const KEY = 'settings';

const current = signal(readSettings(readLocal(KEY)));
/** Changes that storage refused. They go along with the next one. */
let unsaved: Partial<Settings> = {};
watchLocal(KEY, () => (current.value = { ...readSettings(readLocal(KEY)), ...unsaved }));

export const settings: ReadonlySignal<Settings> = current;

/** Takes effect at once, and lasts where the browser allows it. */
export function changeSettings(changes: Partial<Settings>): void {
  current.value = { ...current.peek(), ...changes };
  unsaved = { ...unsaved, ...changes };
  writeLocal(KEY, writeSettings(readLocal(KEY), unsaved));
  if (storageWorks.peek()) unsaved = {};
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
export const language = computed(() => current.value.language ?? pickLanguage(navigator.languages));

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}
