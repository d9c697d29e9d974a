import { isFolded } from './fold';

/**
 * Gives the form in which a word is stored and shown: lower case, composed, with single spaces.
 * Ligatures and full-width letters become the plain letters that a keyboard has.
 */
export function normaliseWord(text: string): string {
  return text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase().normalize('NFC');
}

/** Gives a key that identifies a word, whichever apostrophe a keyboard or an editor chose. */
export function wordKey(text: string): string {
  if (isFolded(text)) return text;
  return normaliseWord(text).replace(/[‘’ʻʼ`]/g, "'");
}
