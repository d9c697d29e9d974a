import type { Projection, ProgressEvent } from './event';

export const SETTINGS_CHANGED = { type: 'settings', v: 1 } as const;

export interface Preferences {
  /** Each as it was last chosen. The page knows what they mean. */
  chosen: Readonly<Record<string, unknown>>;
  /** Of the last choice. The next must be dated after it, whatever its device's clock says. */
  at: number;
}

export const PREFERENCES: Projection<Preferences> = {
  name: 'preferences',
  version: 1,
  empty: (): Preferences => ({ chosen: {}, at: 0 }),
  apply(preferences, event): void {
    if (!isChange(event) || !hasChoices(event)) return;
    preferences.chosen = { ...preferences.chosen, ...event.chosen };
    preferences.at = event.at;
  },
  isDamaged: (event): boolean => isChange(event) && !hasChoices(event),
};

function isChange({ type, v }: ProgressEvent): boolean {
  return type === SETTINGS_CHANGED.type && v === SETTINGS_CHANGED.v;
}

function hasChoices(event: ProgressEvent): event is ProgressEvent & Pick<Preferences, 'chosen'> {
  return typeof event.chosen === 'object' && event.chosen !== null && !Array.isArray(event.chosen);
}
