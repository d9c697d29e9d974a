import { characters } from '../core/text';
import type { Level } from './word';

const POINTS_PER_CHARACTER = 2;
const LEVEL_BONUS: Record<Level, number> = { 1: 3, 2: 7, 3: 15 };

/** Extra points for a letter that is rare or a stretch on a QWERTY keyboard. */
function awkwardness(character: string): number {
  if ('jqxz'.includes(character)) return 3;
  if ('bkvwy'.includes(character)) return 2;
  if ('cfgmp'.includes(character)) return 1;
  return /[a-z ]/.test(character) ? 0 : 3;
}

/** What a normalised word is worth when its list does not say. */
export function wordPoints(word: string, level: Level): number {
  return characters(word).reduce(
    (points, character) => points + POINTS_PER_CHARACTER + awkwardness(character),
    LEVEL_BONUS[level],
  );
}

/** The level of a word whose list gives none. Its rarity is unknown, so its length decides. */
export function levelByLength(word: string): Level {
  const { length } = characters(word);
  if (length <= 4) return 1;
  return length <= 6 ? 2 : 3;
}
