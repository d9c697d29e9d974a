import { type Level, LEVELS } from '../../engine/words/word';

/** An entry as its file gave it, before any check. */
export interface RawEntry {
  word?: unknown;
  level?: unknown;
  points?: unknown;
  meaning?: unknown;
  translations?: unknown;
  /** Translations that had a key or a column of their own, by language tag. */
  languages?: Record<string, unknown>;
}

type Field = Exclude<keyof RawEntry, 'languages'>;

/** What a key or a column holds. A higher `rank` gives way to a lower. */
export type Role = { field: Field; rank: number } | { language: string; rank: number };

/** What people call each field, the most telling name first. */
const FIELD_NAMES: Record<Field, string> = {
  word: `word words wordtext headword englishword term english en eng phrase vocabulary vocab lemma
    front слово слова английский soz inglizcha text spelling content name`,
  level: 'level difficulty difficultylevel wordlevel levelid lvl cefr уровень сложность daraja',
  points: `points point score pts basepoints basepoint basescore uniquepoints wordpoints pointvalue
    scorevalue очки баллы ball`,
  meaning: `meaning meanings definition definitions def gloss description значение определение mano
    manosi translation trans back перевод tarjima tarjimasi`,
  translations: 'translations',
};

const LANGUAGE_NAMES: Record<string, string> = {
  uz: 'uzbek ozbekcha ozbek узбекский',
  ru: 'russian русский ruscha',
  ar: 'arabic',
  de: 'german',
  es: 'spanish',
  fr: 'french',
  ja: 'japanese',
  kk: 'kazakh',
  ko: 'korean',
  pt: 'portuguese',
  tr: 'turkish',
  uk: 'ukrainian',
  zh: 'chinese',
};

const LEVEL_NAMES: Record<Level, readonly string[]> = {
  1: ['easy', 'beginner', 'basic', 'elementary', 'a1', 'a2'],
  2: ['medium', 'normal', 'intermediate', 'b1', 'b2'],
  3: ['hard', 'advanced', 'difficult', 'c1', 'c2'],
};

const ROLES = new Map<string, Role>([
  ...Object.entries(FIELD_NAMES).flatMap(([field, names]) =>
    names.split(/\s+/).map((name, rank): [string, Role] => [name, { field: field as Field, rank }]),
  ),
  ...Object.entries(LANGUAGE_NAMES).flatMap(([language, names]) =>
    [language, ...names.split(' ')].map((name, rank): [string, Role] => [name, { language, rank }]),
  ),
]);

/** Makes `Base Points`, `base_points` and `basePoints:` one name. */
export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]|[ʻʼ]/gu, '');
}

export function roleOf(name: string): Role | undefined {
  const plain = ROLES.get(plainName(name));
  if (plain) return plain;
  const [, tag] = /^translations?[\s_.:(]+([\w-]+)\)?$/i.exec(name.trim()) ?? [];
  if (tag === undefined) return ROLES.get(plainName(name.replace(/[([].*/s, '')));
  const named = ROLES.get(plainName(tag));
  return named && 'language' in named ? named : { language: tag.toLowerCase(), rank: 0 };
}

/** The column heading that `roleOf` takes for this language. */
export function headingOf(language: string): string {
  return Object.hasOwn(LANGUAGE_NAMES, language) ? language : `translation_${language}`;
}

export function isField(role: Role | undefined, field: Field): boolean {
  return role !== undefined && 'field' in role && role.field === field;
}

export function assign(entry: RawEntry, role: Role, value: unknown): void {
  if ('field' in role) entry[role.field] = value;
  else entry.languages = { ...entry.languages, [role.language]: value };
}

/** Picks the known fields out of a record, whichever of their usual names it uses. */
export function pickFields(record: Record<string, unknown>): RawEntry {
  const filled = Object.entries(record).flatMap(([name, value]) => {
    const role = roleOf(name);
    const isBlank = value === null || (typeof value === 'string' && value.trim() === '');
    return role && !isBlank ? [{ role, value }] : [];
  });
  const entry: RawEntry = {};
  for (const { role, value } of filled.sort((a, b) => b.role.rank - a.role.rank)) {
    assign(entry, role, value);
  }
  return entry;
}

/** The number that `2`, `"Level 2"` or `"medium"` stands for. It may be out of range. */
export function levelNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return undefined;
  const name = value.normalize('NFKC').trim().toLowerCase();
  const number = wholeNumber(name.replace(/^(level|lvl|lv|l|уровень)[\s_-]*/, ''));
  return number ?? LEVELS.find((level) => LEVEL_NAMES[level].includes(name));
}

/** As a spreadsheet may write it. Not "1,000" or "1.000": either could be one or a thousand. */
export function wholeNumber(text: string): number | undefined {
  const isPlain = /^\d+([.,]00?|([.,]\d+)?e\+\d+)?$/i.test(text.trim());
  return isPlain ? Number(text.replace(',', '.')) : undefined;
}
