import { characters } from '../core/text';

export const MIN_PASSWORD_CHARACTERS = 8;
export const MAX_PASSWORD_CHARACTERS = 128;

/** Length is the only rule. The page and the server both ask. */
export function isUsablePassword(text: string): boolean {
  const { length } = characters(text);
  return length >= MIN_PASSWORD_CHARACTERS && length <= MAX_PASSWORD_CHARACTERS;
}
