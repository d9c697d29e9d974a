import { allSenses, clueText, shownSenses, type Translate } from '../memory/clues';
import { type Clue, CLUES } from '../memory/review';
import { gappedExample } from '../words/clue';
import { type DetailedWord, inListedSense } from '../words/vocabulary';
import { formsOf } from './forms';
import type { Role, StageWord, WrittenClue } from './setup';

/** A list may give thousands of words one meaning, and the set-up must stay small. */
const MAX_ALIKE = 30;

export interface CastWord {
  readonly word: DetailedWord;
  readonly role: Role;
}

/** These say which clues this player can use. */
export interface ClueOptions {
  readonly translate: Translate;
  canHear(word: string): boolean;
  /** With this, a word gets only a clue of one of these kinds. */
  readonly kinds?: readonly Clue[];
}

/**
 * Works out each word's clues for one player, so that the stage needs nothing else. Any word of the
 * cast or of `others` that has the same sense fits a clue too.
 */
export function toStageWords(
  cast: readonly CastWord[],
  options: ClueOptions,
  others: readonly DetailedWord[] = [],
): StageWord[] {
  const bySense = new Map<string, Set<string>>();
  for (const word of [...cast.map((one) => one.word), ...others]) {
    for (const sense of allSenses(word, translatorFor(word, options.translate))) {
      bySense.set(sense, (bySense.get(sense) ?? new Set<string>()).add(word.word));
    }
  }
  return cast.map(({ word, role }): StageWord => {
    const translate = translatorFor(word, options.translate);
    const clue = writtenClueOf(word, options.translate, options.kinds);
    const basics = { text: word.word, points: word.points, role, spellings: word.spellings, clue };
    if (role === 'extra') return basics;
    const senses = clue ? shownSenses(word, clue.kind, translate) : [];
    const alike = senses.flatMap((sense) =>
      [...(bySense.get(sense) ?? [])].filter((text) => text !== word.word).slice(0, MAX_ALIKE),
    );
    return {
      ...basics,
      otherWords: [...(word.synonyms ?? []), ...alike],
      gap: gappedExample(inListedSense(word)),
      homophones: word.homophones,
      canBeHeard: options.canHear(word.word),
      forms: formsOf(inListedSense(word)),
    };
  });
}

/** What a word's own list gave comes first, even in another language than the player chose. */
export function writtenClueOf(
  word: DetailedWord,
  translate: Translate,
  allowed: readonly Clue[] = CLUES,
): WrittenClue | undefined {
  const { meaning, translations } = word.listed ?? {};
  const kinds: Clue[] =
    meaning && !translations
      ? ['meaning', 'translation', 'sentence']
      : ['translation', 'meaning', 'sentence'];
  for (const kind of kinds.filter((one) => allowed.includes(one))) {
    const text = clueText(word, kind, translatorFor(word, translate));
    if (text) return { kind, text };
  }
  return undefined;
}

function translatorFor({ listed }: DetailedWord, translate: Translate): Translate {
  const languages = Object.keys(listed?.translations ?? {});
  if (languages.length === 0) return translate;
  return (translations = {}): string | undefined => {
    const own = Object.entries(translations).filter(([language]) => languages.includes(language));
    return translate(Object.fromEntries(own)) ?? own[0]?.[1];
  };
}
