import { characters, hasControlCharacter } from '../core/text';
import { foldTyped } from '../words/fold';
import { MAX_PUPIL_NAME_CHARACTERS } from './limits';

/** Gives a name as it is stored: composed, with single spaces and no invisible marks. */
export function tidyName(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .normalize('NFC')
    .replace(/[^\S\n\r]+/g, ' ')
    .trim();
}

/** Two pupils of a class cannot have names with the same key. */
export function pupilNameKey(name: string): string {
  return foldTyped(name).replaceAll('ё', 'е');
}

export function isPupilName(name: string): boolean {
  return (
    /[\p{L}\p{N}]/u.test(name) &&
    !hasControlCharacter(name) &&
    characters(name).length <= MAX_PUPIL_NAME_CHARACTERS
  );
}
