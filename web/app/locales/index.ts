import type { Language } from '../languages';
import { toCyrillic } from './cyrillic';
import { en } from './en';
import { ru } from './ru';
import { uz } from './uz';

export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

/** Functions, so that Cyrillic is derived only for those who read it. */
export const CATALOGUES: Record<Language, () => Catalogue> = {
  en: (): Catalogue => en,
  uz: (): Catalogue => uz,
  'uz-Cyrl': (): Catalogue => inCyrillic(uz),
  ru: (): Catalogue => ru,
};

function inCyrillic(catalogue: Catalogue): Catalogue {
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, entry]) => [
      key,
      typeof entry === 'string' ? toCyrillic(entry) : inCyrillic(entry),
    ]),
  );
}
