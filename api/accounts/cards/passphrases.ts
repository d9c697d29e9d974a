import { randomInt, scrypt } from 'node:crypto';
import { foldToPlain } from '../../../engine/words/fold';
import { CARD_WORDS } from './card-words';

export const WORDS_PER_PASSPHRASE = 4;
/**
 * A passphrase alone must find its card, so all digests share one salt. A check takes about 10 ms,
 * which lets a lab in at once, and makes trying every passphrase against a backup take centuries.
 */
const SALT = 'cybertyper sign-in card 1';
const COST = { N: 2 ** 12, r: 8, p: 1 };

export interface Passphrase {
  readonly text: string;
  readonly digest: string;
}

export async function newPassphrase(): Promise<Passphrase> {
  const words = Array.from(
    { length: WORDS_PER_PASSPHRASE },
    () => CARD_WORDS[randomInt(CARD_WORDS.length)],
  );
  const text = words.join(' ');
  return { text, digest: await digestOfPassphrase(text) };
}

/** Only the letters count, in any case. Digests are stored, so a change here ends every card. */
export function digestOfPassphrase(text: string): Promise<string> {
  const letters = foldToPlain(text).replace(/[^\p{L}\d]/gu, '');
  return new Promise((resolve, reject) => {
    scrypt(letters, SALT, 32, COST, (error, key) =>
      error ? reject(error) : resolve(key.toString('hex')),
    );
  });
}

/** The version tells a card from the one that replaces it, and is too short to check a guess with. */
export function versionOfCard({ digest }: Pick<Passphrase, 'digest'>): string {
  return digest.slice(0, 5);
}
