export interface Vocabulary {
  /** A word needs one such letter, or look-alikes alone would turn yenta into Russian. */
  readonly alphabet: RegExp;
  /** Roots that no name is likely to hold, so they count inside any word. */
  readonly anywhere: readonly string[];
  /** These count only as a whole word, alone or joined to parts from `before` and `after`. */
  readonly words: readonly string[];
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** What players put round a word, as in xX69word69Xx. */
export const PADDING = "[\\d@$!*']*(?:[xх]{2,}[\\d@$!*']*)?";

/** Digits, signs and letters of the other alphabet that are typed in place of a letter. */
const STAND_INS: Readonly<Record<string, string>> = {
  a: 'а4@*',
  b: '8',
  c: 'с',
  e: 'е3*',
  g: '6',
  h: 'н',
  i: 'і1!*',
  j: 'ј',
  k: 'к',
  m: 'м',
  o: 'о0*',
  p: 'р',
  s: 'ѕ5$',
  t: 'т7',
  u: '*',
  x: 'х',
  y: 'у',
  а: 'a4@*',
  б: '6',
  д: 'd',
  е: 'e*',
  з: 'z3',
  и: 'ui1*',
  й: 'u',
  к: 'k',
  л: 'l',
  м: 'm',
  н: 'h',
  о: 'o0*',
  п: 'n',
  р: 'p',
  с: 'c$',
  т: 't',
  у: 'y*',
  х: 'x',
  ч: '4',
  ь: 'ъ',
  ғ: 'г',
  қ: 'кk',
  ҳ: 'хx',
};

export function list(text: string): string[] {
  return text.trim().split(/\s+/);
}

// A doubled letter makes another word (rapped, annal), so only three or more count as stretching.
function letterPattern(run: string, letter: string): string {
  const typed = `[${letter}${STAND_INS[letter] ?? ''}]`;
  return run.length > 1 ? `${typed}{2,}` : `${typed}(?:${typed}{2,})?`;
}

/** The source of a pattern for any of the words, with letters stretched or stood in for. */
export function anyOf(words: readonly string[]): string {
  const spellings = words.map((word) => word.replace(/(.)\1*/g, letterPattern));
  return `(?:${spellings.join('|')})`;
}
