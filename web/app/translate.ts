import { createInstance } from 'i18next';
import { en } from './locales/en';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const i18n = createInstance();
void i18n.init({
  lng: 'en',
  resources: { en: { translation: en } },
  initAsync: false,
  // Preact writes text nodes, so escaping here would show entities.
  interpolation: { escapeValue: false },
});

export const { t } = i18n;

const numbers = new Intl.NumberFormat(i18n.language, { maximumFractionDigits: 2 });

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** Minutes and seconds, as in 2:41. */
export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
