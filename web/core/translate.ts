import { computed, signal } from '@preact/signals';
import { createInstance, type TFunction } from 'i18next';
import type { Translations } from '../../engine/words/word';
import type { Language } from './languages';
import type { Catalogue, Catalogues } from './locales';
import type * as Cyrillic from './locales/cyrillic';
import { en } from './locales/en';
import { language } from './settings/settings';

/** A part of the page that is loaded on demand adds its English here, and calls `addCatalogues`. */
export interface English {
  readonly main: typeof en;
}

type AllOf<Parts> = { [Name in keyof Parts]: (part: Parts[Name]) => void }[keyof Parts] extends (
  all: infer All,
) => void
  ? All
  : never;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: AllOf<English> };
  }
}

const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  initAsync: false,
  resources: {},
  // Preact writes text nodes, so escaping here would show entities.
  interpolation: { escapeValue: false },
});

/** If its strings take longer, a screen is shown in English until they come. */
const STRINGS_WAIT_MS = 3000;

const parts: Catalogues[] = [];
/** A part's strings are fetched once for each language, unless that fails. */
const fetches = new Map<Catalogues, Partial<Record<Language, Promise<void>>>>();
/** This changes when strings are added, so that what is on the screen is translated again. */
const revision = signal(0);
let showing = Promise.resolve();
let cyrillic: typeof Cyrillic | undefined;

/** This is the language on the screen. It follows the chosen language once that has loaded. */
export const shownLanguage = signal<Language>('en');
/** This is true if the chosen language could not be loaded. The page then keeps its language. */
export const isLanguageMissing = signal(false);

const translator = computed(() => ({
  revision: revision.value,
  translate: i18n.getFixedT(shownLanguage.value),
}));

export function addCatalogues(part: Catalogues): void {
  parts.push(part);
  addStrings('en', part.en);
  if (shownLanguage.peek() !== 'en') showing = showLanguage(language.peek());
}

addCatalogues({
  en,
  uz: async () => (await import('./locales/uz')).uz,
  ru: async () => (await import('./locales/ru')).ru,
});

/** Loads each language when it is chosen. Resolves when the first screen can be shown. */
export function followLanguage(): Promise<void> {
  language.subscribe((tag) => void (showing = showLanguage(tag)));
  return untilTranslated();
}

/** Resolves when all the code that has been loaded has its strings in the chosen language, or has waited long enough. */
export function untilTranslated(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, STRINGS_WAIT_MS);
    void showing.then(resolve).then(() => clearTimeout(timer));
  });
}

async function showLanguage(tag: Language): Promise<void> {
  const isLoaded = await loadLanguage(tag).then(
    () => true,
    () => false,
  );
  if (language.peek() !== tag) return;
  isLanguageMissing.value = !isLoaded;
  if (isLoaded) shownLanguage.value = tag;
}

async function loadLanguage(tag: Language): Promise<void> {
  if (tag === 'en') return;
  // More parts may be added while these are fetched.
  for (let loaded = 0; loaded < parts.length;) {
    loaded = parts.length;
    await Promise.all(parts.map((part) => loadPart(part, tag)));
  }
}

function loadPart(part: Catalogues, tag: Exclude<Language, 'en'>): Promise<void> {
  const started = fetches.get(part) ?? {};
  fetches.set(part, started);
  return (started[tag] ??= fetchStrings(part, tag).then(
    (strings) => addStrings(tag, strings),
    (error: unknown) => {
      started[tag] = undefined;
      throw error;
    },
  ));
}

/** Cyrillic Uzbek has no catalogue, because it is made from the Latin one. */
async function fetchStrings(part: Catalogues, tag: Exclude<Language, 'en'>): Promise<Catalogue> {
  if (tag !== 'uz-Cyrl') return part[tag]();
  const [latin, converter] = await Promise.all([part.uz(), import('./locales/cyrillic')]);
  cyrillic = converter;
  return converter.catalogueInCyrillic(latin);
}

function addStrings(tag: Language, strings: Catalogue): void {
  i18n.addResourceBundle(tag, 'translation', strings, true);
  revision.value = revision.peek() + 1;
}

export function hasText(key: string): boolean {
  return t(key as 'none') !== key;
}

/**
 * Translates a key. It reads a signal, so a component that calls it is rendered again when the
 * language changes.
 */
export const t = ((...args: unknown[]): unknown =>
  Reflect.apply(translator.value.translate, undefined, args)) as unknown as TFunction;

/** Chromium has no number format for Uzbek, which writes 1 284,5 just as Russian does. */
const numberLocale = computed(() => (shownLanguage.value === 'uz' ? 'ru' : shownLanguage.value));
const numbers = computed(() => new Intl.NumberFormat(numberLocale.value));
const tenths = computed(
  () => new Intl.NumberFormat(numberLocale.value, { minimumFractionDigits: 1 }),
);
const days = computed(() => {
  const dateStyle = shownLanguage.value === 'en' ? 'medium' : 'short';
  return new Intl.DateTimeFormat(shownLanguage.value === 'en' ? 'en' : 'ru', {
    dateStyle,
    timeZone: 'UTC',
  });
});

i18n.services.formatter?.add('number', formatNumber);

export function formatNumber(value: number): string {
  return numbers.value.format(value);
}

/** Formats a number with at least one decimal, as in 2.0. */
export function formatTenths(value: number): string {
  return tenths.value.format(value);
}

/** Formats the UTC day of an ISO time or a timestamp, because the leaderboards use UTC days. */
export function formatDay(time: string | number): string {
  return days.value.format(new Date(time));
}

/** Formats a date and time to the minute, in the browser's time zone. */
export function formatMoment(time: string): string {
  const isEnglish = shownLanguage.value === 'en';
  const style = { dateStyle: isEnglish ? 'medium' : 'short', timeStyle: 'short' } as const;
  return new Date(time).toLocaleString(isEnglish ? 'en' : 'ru', { ...style, hourCycle: 'h23' });
}

/** Formats the UTC day of a time, without the year. */
export function formatDayOfMonth(ms: number): string {
  const month = shownLanguage.value === 'en' ? 'short' : '2-digit';
  return new Date(ms).toLocaleDateString(shownLanguage.value === 'en' ? 'en' : 'ru', {
    day: 'numeric',
    month,
    timeZone: 'UTC',
  });
}

/** Formats a duration as 2:41, or as 1:02:41 if it is over an hour. */
export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds);
  const minutes = Math.floor(whole / 60);
  const parts = whole > 3600 ? [Math.floor(minutes / 60), minutes % 60] : [minutes];
  return [...parts, whole % 60]
    .map((part, place) => String(part).padStart(place > 0 ? 2 : 1, '0'))
    .join(':');
}

/** Gives the player's own translation, or all of them, since an English interface does not tell which is theirs. */
export function anyTranslation(translations: Translations = {}): string | undefined {
  return ownTranslation(translations) ?? (Object.values(translations).join(' · ') || undefined);
}

/** Gives a word's translation into the interface's language, if its list has one. */
export function ownTranslation(translations: Translations = {}): string | undefined {
  const own = translations[shownLanguage.value.toLowerCase()];
  if (own !== undefined || shownLanguage.value !== 'uz-Cyrl') return own;
  return translations.uz && cyrillic!.toCyrillic(translations.uz);
}
