import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, pickLanguage } from '../../web/core/languages';
import { catalogueInCyrillic, toCyrillic } from '../../web/core/locales/cyrillic';
import { ROOT } from '../support/files';

const PLURAL = /^(.*?)(_ordinal)?_(zero|one|two|few|many|other)$/;

/** These are the catalogues of every part of the page that has any. */
const PARTS = readdirSync(join(ROOT, 'web'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('locales'))
  .map((path) => join(ROOT, 'web', path))
  .map((folder) =>
    Object.fromEntries(
      ['en', 'uz', 'ru'].map((tag) => [tag, jest.requireActual(join(folder, tag))[tag]]),
    ),
  );

const catalogueIn = (language, part) =>
  language === 'uz-Cyrl' ? catalogueInCyrillic(part.uz) : part[language];
const stringsIn = (language) => PARTS.flatMap((part) => flatten(catalogueIn(language, part)));

function flatten(catalogue, prefix = ''): [string, string][] {
  return Object.entries(catalogue).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flatten(entry, `${prefix}${key}.`),
  );
}

const placeholders = (text: string) => text.match(/\{\{.*?\}\}/g)?.sort() ?? [];

/** Maps each key that a language needs, including its plural forms, to the English text. */
function requiredStrings(language: string) {
  return new Map(
    stringsIn('en').flatMap(([key, text]) => {
      const [, stem, ordinal = ''] = PLURAL.exec(key) ?? [];
      if (!stem) return [[key, text]];
      const rules = new Intl.PluralRules(language, { type: ordinal ? 'ordinal' : 'cardinal' });
      return rules
        .resolvedOptions()
        .pluralCategories.map((form) => [`${stem}${ordinal}_${form}`, text]);
    }),
  );
}

describe.each(LANGUAGES)('%s', (language) => {
  const strings = stringsIn(language);
  const needed = requiredStrings(language);

  test('has every string and plural form, and no other', () => {
    expect(strings.map(([key]) => key).sort()).toEqual([...needed.keys()].sort());
    expect(strings.filter(([, text]) => text.trim() === '')).toEqual([]);
  });

  test('keeps every placeholder', () => {
    for (const [key, text] of strings) {
      expect([key, placeholders(text)]).toEqual([key, placeholders(needed.get(key))]);
    }
  });
});

const LATIN_NAMES =
  `ADMIN_LOGIN ADMIN_PASSWORD Aiken Alt Anki Blooket Campaign Live Combo CSV Crush Ctrl CyberTyper Delete GIFT Kahoot Z Duel Enter Esc
  Excel F2 Fever GIF Global HP JPEG JSON Markdown max_allowed_packet MySQL
  PNG Quizlet SVG TDK TOP Type UTC UTF WebP WPM`.split(/\s+/);

test.each(['ru', 'uz-Cyrl'] as const)('%s has Latin letters only in names and keys', (language) => {
  const texts = stringsIn(language).map(([, text]) => text.replace(/\{\{.*?\}\}/g, ''));
  const latin = new Set(texts.join(' ').match(/[a-z]\w*/gi));
  expect([...latin].filter((word) => !LATIN_NAMES.includes(word))).toEqual([]);
});

test.each(['uz', 'uz-Cyrl'])(
  "%s keeps the game's terms, and names each speed apart",
  (language) => {
    const texts = Object.fromEntries(stringsIn(language));
    const terms = ['play.fever', 'play.combo', 'play.wpm', 'play.hp', 'result.boards.classic'];
    expect(terms.map((key) => texts[key])).toEqual(['Fever', 'Combo', 'WPM', 'HP', 'Global TOP 5']);
    const speeds = ['play.wpm', 'result.speedUnit', 'start.keepUp', 'atPace'];
    const labels = speeds.map((key) => texts[key].replace('{{wpm}}', '').trim());
    expect(new Set(labels).size).toBe(speeds.length);
  },
);

test.each([
  ['Siz {{count, number}}-oʻrindasiz.', 'Сиз {{count, number}}-ўриндасиз.'],
  ['Enter tugmasini bosing', 'Enter тугмасини босинг'],
  ['Kunlik TOP 5', 'Кунлик TOP 5'],
  ['Oʻyin surʼati yoʻq', 'Ўйин суръати йўқ'],
  ['Eng yengil', 'Энг енгил'],
  ['600 piksel', '600 пиксель'],
])('%j is %j in Cyrillic', (latin, cyrillic) => {
  expect(toCyrillic(latin)).toBe(cyrillic);
});

test("every shipped word's Uzbek comes out wholly in Cyrillic", () => {
  const bank = JSON.parse(readFileSync(join(ROOT, 'words_data.json'), 'utf8'));
  const written = bank.map(({ translations }) => toCyrillic(translations.uz));
  expect(written.filter((text) => /[a-zʻʼ]/i.test(text))).toEqual([]);
});

test.each([
  [['ru-RU', 'en'], 'ru'],
  [['tr', 'UZ-latn-UZ', 'ru'], 'uz'],
  [['uz-Cyrl'], 'uz-Cyrl'],
  [['en-GB', 'uz'], 'en'],
  [['ko'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(pickLanguage(preferred)).toBe(language);
});
