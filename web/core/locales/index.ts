import type { Language } from '../languages';

export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

/** Cyrillic Uzbek has no catalogue, because it is made from the Latin one. */
export type WrittenLanguage = Exclude<Language, 'uz-Cyrl'>;

/** The strings that one part of the page brings with it. */
export type Catalogues = Readonly<Record<WrittenLanguage, Catalogue>>;

/** The strings of a part that is in Start's script, which has room for English alone. */
export interface LazyCatalogues {
  readonly en: Catalogue;
  readonly uz: () => Promise<Catalogue>;
  readonly ru: () => Promise<Catalogue>;
}
