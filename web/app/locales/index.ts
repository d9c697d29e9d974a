import type { Language } from '../languages';
import { toCyrillic } from './cyrillic';
import { en } from './en';
import { ru } from './ru';
import { uz } from './uz';

export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

/** The strings that one part of the page brings with it. */
export type Catalogues = Readonly<Record<Exclude<Language, 'uz-Cyrl'>, Catalogue>>;

export const MAIN_CATALOGUES: Catalogues = { en, uz, ru };

export function catalogueIn(language: Language, catalogues: Catalogues): Catalogue {
  return language === 'uz-Cyrl' ? inCyrillic(catalogues.uz) : catalogues[language];
}

function inCyrillic(catalogue: Catalogue): Catalogue {
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, entry]) => [
      key,
      typeof entry === 'string' ? toCyrillic(entry) : inCyrillic(entry),
    ]),
  );
}
