/** Each under its own name, which is the same in every interface. */
export const LANGUAGE_NAMES = {
  en: 'English',
  uz: 'Oʻzbekcha',
  'uz-Cyrl': 'Ўзбекча',
  ru: 'Русский',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of the browser's languages that the page speaks, or else English. */
export function pickLanguage(preferredTags: readonly string[]): Language {
  for (const tag of preferredTags) {
    const [base, ...rest] = tag.toLowerCase().split('-');
    if (base === 'uz' && rest.includes('cyrl')) return 'uz-Cyrl';
    const spoken = LANGUAGES.find((language) => language === base);
    if (spoken) return spoken;
  }
  return 'en';
}
