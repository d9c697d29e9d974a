import { Random } from '../core/random';
import { isPlayableWord, type PlayableWord } from '../words/word';
import { MAX_OPTIONS, MIN_OPTIONS } from './rules';
import { searchKey } from './search';

/** What is asked about a word. The page puts it as a sentence. */
const ASKS = ['word', 'translation', 'meaning', 'spelling', 'listed'] as const;
export type Ask = (typeof ASKS)[number];

/** A question as it is shown once. It needs nothing of its course, so no edit can reach it. */
export interface Card {
  readonly id: string;
  readonly text: string;
  readonly lang: string;
  readonly options: readonly string[];
  readonly optionsLang: string;
  /** From 0. */
  readonly right: number;
  readonly explanation?: string;
  readonly rule?: string;
  /** Digests. A null is one that has yet to be uploaded. */
  readonly pictures: readonly (string | null)[];
  readonly ask?: Ask;
  readonly word?: PlayableWord;
  /** The server's version of a written question, which goes with its error rate. */
  readonly version?: number;
}

const PLACE = '(?:[1-5]|[a-egv]|f[1-5]|(?:the )?(?:first|second|third|fourth))';
const LEAD = '(?:(?:only|both|either|neither|faqat|ham|tolko|vern\\w+|pravil\\w+|i) )?';
/** For search keys, in which Uzbek and Russian are in Latin letters. */
const REFERS_TO_OTHERS = new RegExp(
  [
    `^${LEAD}${PLACE}(?:, ?${PLACE})*(?: (?:and|n?or|va|ham|yoki|i|ili) | ?[&+] ?)${PLACE}\\b`,
    '\\b(?:of|the|listed|mentioned|stated) (?:above|below|others)\\b|\\b(?:of|all|both) (?:these|them)\\b',
    '^(?:in )?(?:all|both|either|neither|none)(?: three| four)?(?: cases?)?\\W*$',
    '\\b(?:options?|answers?)\\b|\\bare (?:correct|right|true)\\b',
    'yuqorida|(?:sanab otil|korsatil|keltiril|aytil)gan(?:lar| barcha| hamma| hol)',
    '(?:barcha|hamma) (?:korsatil|keltiril|aytil)gan|\\bjavob(?:lar|da|i)?\\w{0,4}\\b|variant',
    '^(?:barchasi|hammasi|hech (?:biri|qaysi)|(?:har )?(?:ikki hol|(?:ikkala|uchala)(?:si| hol)))',
    'perechislenn|vishe(?:ukazann|nazvann|izlojenn)|ukazanni(?:x|ye)|\\biz nix\\b',
    '\\botvet(?:a|i|ov|ax|e)?\\b|^(?:vse|vsyo|oba)(?: vern\\w+)?\\W*$|\\boboix sluchayax',
  ].join('|'),
);

/** As "All of the above" does. A false alarm only keeps the author's order. */
export function refersToOthers(option: string): boolean {
  return REFERS_TO_OTHERS.test(searchKey(option));
}

export function shuffled(card: Card, seed: number): Card {
  const order = new Random(seed).shuffle([...card.options.keys()]);
  const options = order.map((index) => card.options[index]!);
  return { ...card, options, right: order.indexOf(card.right) };
}

/** For one that was stored, and may have been changed since. */
export function isCard(value: unknown): value is Card {
  const card = (value ?? {}) as Record<keyof Card, unknown>;
  const { options, pictures, explanation = '', rule = '', ask = ASKS[0], word } = card;
  const isText = (text: unknown): boolean => typeof text === 'string';
  return (
    [card.id, card.text, card.lang, card.optionsLang, explanation, rule].every(isText) &&
    Array.isArray(options) &&
    options.length >= MIN_OPTIONS &&
    options.length <= MAX_OPTIONS &&
    options.every(isText) &&
    Number.isInteger(card.right) &&
    Number(card.right) in options &&
    Array.isArray(pictures) &&
    pictures.every((digest) => digest === null || isText(digest)) &&
    ASKS.includes(ask as Ask) &&
    Number.isSafeInteger(card.version ?? 0) &&
    (word === undefined || isPlayableWord(word))
  );
}
