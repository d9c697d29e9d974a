import { resolveConfusablesTransformer } from 'obscenity';

const confusables = resolveConfusablesTransformer();

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** The breve stays on й and ў, which are letters of their own. */
const ACCENTS = /(?<![иу])\u0306|(?!\u0306)\p{M}/giu;
const APOSTROPHES = /['`´ʹʻʼʽ‘’′]/g;
/** Only in Uzbek oʻ and gʻ is an apostrophe part of a letter. */
const LOOSE_APOSTROPHES = /(?<![og0])'/gi;
/** Cyrillic is left alone, because it has vocabularies of its own. */
const OTHER_SCRIPTS = /[^\p{ASCII}\p{Script=Cyrillic}]/gu;
/** Three digits in a row are a number, so that p155 is not read as a word. */
const NUMBERS = /\d{3,}/g;
/** Long runs add nothing to a word, and make its patterns slow. */
const LONG_RUNS = /(.)\1{4,}/giu;
const STARS = /\*{3,}/g;
const CAMEL_HUMPS = /(?<=\p{L}\p{Ll})(?=\p{Lu})/gu;
/** A digit or a sign may stand for a letter or part two words, so both readings are tried. */
const WORD_SHAPES = [/[\p{L}\d@$!*']+/gu, /[\p{L}']+/gu];

function latinLookAlike(character: string): string {
  const resolved = confusables.transform(character.codePointAt(0)!);
  return resolved === undefined ? character : String.fromCodePoint(resolved);
}

/** Takes off the disguises that Unicode offers, and keeps the case, which shows where words start. */
export function plainText(name: string): string {
  return name
    .replace(INVISIBLE, '')
    .replace(APOSTROPHES, "'")
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(OTHER_SCRIPTS, latinLookAlike)
    .replace(LOOSE_APOSTROPHES, ' ')
    .replace(STARS, '**')
    .replace(LONG_RUNS, '$1$1$1$1');
}

function joinSpeltLetters(words: readonly string[]): string[] {
  return words
    .map((word) => (/^.'?$/.test(word) ? word : ` ${word} `))
    .join('')
    .replace(NUMBERS, ' ')
    .split(' ');
}

/** Every word, in lower case, that a reader might see in the text. */
export function wordsOf(text: string): string[] {
  const words = [text, text.replace(CAMEL_HUMPS, ' ')].flatMap((reading) =>
    WORD_SHAPES.flatMap((shape) => joinSpeltLetters(reading.toLowerCase().match(shape) ?? [])),
  );
  return [...new Set(words)].filter(Boolean);
}
