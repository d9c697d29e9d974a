import { characters } from '../../engine/core/text';

/** The longest text that any MySQL can index. A few characters grow many times under NFKC. */
export const MAX_NAME_KEY_CHARACTERS = 191;

const CYRILLIC = 'аеіјкмнорѕстухв';
const LATIN = 'aeijkmhopsctyxb';

/**
 * Names with one key are one player's, so that nobody passes for another by letter case, spacing,
 * unseen characters or look-alike Cyrillic. It is stored: a change here needs a migration.
 */
export function nameKey(name: string): string {
  const plain = name
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
    .replace(/[‘’ʻʼ`]/g, "'")
    .toLowerCase()
    .replace(/\p{Script=Cyrillic}/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
  const key = characters(plain.replace(/\s+/g, ' ').trim()).slice(0, MAX_NAME_KEY_CHARACTERS);
  return key.join('').trimEnd();
}
