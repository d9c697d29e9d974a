import { type Level, LEVELS } from '../../engine/words/word';

/** An entry as its file gave it, before any check. */
export interface RawEntry {
  word?: unknown;
  level?: unknown;
  points?: unknown;
  meaning?: unknown;
  translations?: unknown;
  uz?: unknown;
  ru?: unknown;
}

/** What people call each field, the most telling name first. */
const FIELD_NAMES: Record<keyof RawEntry, readonly string[]> = {
  word: ['word', 'text', 'wordtext', 'term', 'english', 'en', 'content', 'name'],
  level: ['level', 'difficulty', 'difficultylevel', 'lvl'],
  points: ['points', 'point', 'score', 'pts', 'basepoints', 'basescore', 'uniquepoints'],
  meaning: ['meaning', 'definition', 'description', 'trans'],
  translations: ['translations'],
  uz: ['uz', 'uzbek'],
  ru: ['ru', 'russian'],
};

const LEVEL_NAMES: Record<Level, readonly string[]> = {
  1: ['easy', 'beginner', 'basic'],
  2: ['medium', 'normal', 'intermediate'],
  3: ['hard', 'advanced', 'difficult'],
};

/** Makes `Base Points`, `base_points` and `basePoints` one name. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** Picks the known fields out of a record, whichever of their usual names it uses. */
export function pickFields(record: Record<string, unknown>): RawEntry {
  const values = new Map<string, unknown>();
  for (const [name, value] of Object.entries(record)) {
    const blank = value === null || (typeof value === 'string' && value.trim() === '');
    if (!blank) values.set(plainName(name), value);
  }
  return Object.fromEntries(
    Object.entries(FIELD_NAMES).flatMap(([field, names]) => {
      const name = names.find((candidate) => values.has(candidate));
      return name === undefined ? [] : [[field, values.get(name)]];
    }),
  );
}

/** The number that `2`, `"Level 2"` or `"medium"` stands for. It may be out of range. */
export function levelNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return undefined;
  const name = value.trim().toLowerCase();
  const digits = /^(?:(?:level|lvl|lv|l)[\s_-]*)?(\d+)$/.exec(name)?.[1];
  if (digits !== undefined) return Number(digits);
  return LEVELS.find((level) => LEVEL_NAMES[level].includes(name));
}
