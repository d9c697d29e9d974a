import { characters } from '../../engine/core/text';

/** It leaves room for an account's id within the longest text that any MySQL can index. */
const MAX_NAME_PART_CHARACTERS = 100;
export const MAX_SORT_KEY_CHARACTERS = 191;

/** A letter with a breve, such as й, is a letter of its own, and follows the plain one. */
const BREVE = '\u0306';
const AFTER_ALL_LETTERS = '\uffee';

/**
 * Puts names in the order of their alphabets when it is compared by code points: Latin before
 * Cyrillic, whatever the letter case and the accents. The id makes it unique.
 */
export function sortKey(name: string, id: string): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(BREVE, AFTER_ALL_LETTERS)
    .replaceAll('ı', 'i')
    .replace(/[\p{Mark}\p{Default_Ignorable_Code_Point}'‘’ʻʼ`]/gu, '')
    // Only the space before the id may sort first, so that a name precedes those that it begins.
    .replace(/\s+/g, '!');
  return `${characters(plain).slice(0, MAX_NAME_PART_CHARACTERS).join('')} ${id}`;
}
