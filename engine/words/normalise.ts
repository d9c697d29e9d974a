/** The form in which a word is stored and shown: lower case, NFC, single spaces. */
export function normaliseWord(text: string): string {
  return text.trim().replace(/\s+/g, ' ').toLowerCase().normalize('NFC');
}

/** Texts with one key are the same word, whichever apostrophe a keyboard or an editor chose. */
export function wordKey(text: string): string {
  return normaliseWord(text).replace(/[‘’ʻʼ`]/g, "'");
}
