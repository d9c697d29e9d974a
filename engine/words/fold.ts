// The ranges are fixed, and not `\p{…}` classes, because those follow each JavaScript engine's
// Unicode version, and folding decides scores. A change here needs a new rules version in each
// game.

/** The last alternative is what NFKC makes of `´`, so a stored word may contain it. */
const APOSTROPHES = /[‘’‛ʻʼʹ′`´]| \u0301/g;
const DASHES = /[\u2010-\u2015\u2212]/g;
const QUOTATION_MARKS = /[“”„«»]/g;
/** In lower case, `İ` is an i with a second dot. */
const TURKISH_I = /i\u0307|ı/g;
const SMALL_A = 0x61;
const SMALL_Z = 0x7a;
const LATIN_ACCENTS = /([a-z])[\u0300-\u036f]+/g;

/**
 * Gives the form in which every game and search compares texts. Fold both sides of a comparison.
 * Letter case, spacing and the kind of apostrophe, dash or quotation mark make no difference. I, İ,
 * ı and i are one letter, unless the text is known to be Turkish.
 */
export function foldTyped(text: string, language?: string): string {
  if (isFolded(text)) return text;
  const spaced = text.replace(APOSTROPHES, "'").normalize('NFKC').trim().replace(/\s+/g, ' ');
  const lowered =
    language === 'tr'
      ? spaced.replaceAll('İ', 'i').replaceAll('I', 'ı').toLowerCase()
      : spaced.toLowerCase().replace(TURKISH_I, 'i');
  return lowered
    .replace(DASHES, '-')
    .replace(QUOTATION_MARKS, '"')
    .replaceAll('ς', 'σ')
    .normalize('NFC');
}

/** Folds further, for a keyboard that lacks some letters: `ÇELTİK` is `celtik`, and `ё` is `е`. */
export function foldToPlain(text: string): string {
  if (isFolded(text)) return text;
  const folded = foldTyped(text);
  if (/^[ -~]*$/.test(folded)) return folded;
  return folded.replaceAll('ё', 'е').normalize('NFD').replace(LATIN_ACCENTS, '$1').normalize('NFC');
}

/** Most texts are plain small letters, and a game folds some of them at every tick. */
export function isFolded(text: string): boolean {
  for (let place = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    if (code < SMALL_A || code > SMALL_Z) return false;
  }
  return true;
}
