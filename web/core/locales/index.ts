export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

/** These are the strings of one part of the page. English comes with its code, and the others when they are chosen. */
export interface Catalogues {
  readonly en: Catalogue;
  readonly uz: () => Promise<Catalogue>;
  readonly ru: () => Promise<Catalogue>;
}
