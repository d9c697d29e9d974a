import type { Random } from '../core/random';
import { allSenses, clueText, type Translate } from '../memory/clues';
import type { Clue } from '../memory/review';
import { gappedExample } from '../words/clue';
import { foldToPlain } from '../words/fold';
import { wordKey } from '../words/normalise';
import { type DetailedWord, inListedSense } from '../words/vocabulary';
import type { TestLanguage, TestQuestion, WordQuestionKind } from './test-question';

const WRONG_OPTIONS = 3;
const MIN_WRONG_OPTIONS = 2;
const SPARE_WORDS_PER_QUESTION = 40;

export interface WordTestChoices {
  readonly kinds: readonly WordQuestionKind[];
  readonly count: number;
  readonly language: TestLanguage;
}

/**
 * Makes up to `count` questions, each about another word, with the kinds in turn. A word is
 * passed over if it has no clue, or if each question about it would give away a typed answer.
 * `spareWords` supply wrong options where the list has too few.
 */
export function makeWordQuestions(
  words: readonly DetailedWord[],
  spareWords: readonly DetailedWord[],
  { kinds, count, language }: WordTestChoices,
  random: Random,
): TestQuestion[] {
  const maker = new QuestionMaker(words, language, random);
  const made: [DetailedWord, TestQuestion][] = [];
  const spellings: Spellings[] = [];
  for (const word of random.shuffle(words)) {
    if (made.length >= count) break;
    for (let offset = 0; offset < kinds.length; offset++) {
      const question = maker.ask(word, kinds[(made.length + offset) % kinds.length]!);
      if (!question) continue;
      const own = spellingsOf(question);
      if (spellings.some((other) => givesAway(own, other) || givesAway(other, own))) continue;
      spellings.push(own);
      made.push([word, { ...question, word: wordKey(word.word) }]);
      break;
    }
  }
  // An option must not show the spelling of a word that another question asks to be typed.
  const typed = new Set(
    made.flatMap(([, { options, answers }]) => (options ? [] : answers.map(wordKey))),
  );
  return made.map(([word, question]) =>
    question.kind === 'pickWord'
      ? { ...question, options: maker.wordOptions(word, spareWords, typed) }
      : question,
  );
}

/** Each text is its words in lower case, with a space around each. */
interface Spellings {
  readonly shown: string;
  readonly typed: string | undefined;
}

function spellingsOf({ text, hint = '', options, answers }: TestQuestion): Spellings {
  const spaced = (part: string): string =>
    ` ${part
      .toLowerCase()
      .replace(/\P{L}+/gu, ' ')
      .trim()} `;
  return {
    shown: [text, hint, ...(options ?? [])].map(spaced).join('|'),
    typed: options ? undefined : spaced(answers[0]!),
  };
}

function givesAway({ shown }: Spellings, { typed }: Spellings): boolean {
  return typed !== undefined && shown.includes(typed);
}

class QuestionMaker {
  private readonly senses = new Map<DetailedWord, string[]>();
  private readonly clueKinds: readonly Clue[];

  constructor(
    private readonly words: readonly DetailedWord[],
    private readonly language: TestLanguage,
    private readonly random: Random,
  ) {
    this.clueKinds = language === 'en' ? ['meaning', 'translation'] : ['translation', 'meaning'];
  }

  /** The options of `pickWord` are left empty, because they depend on the other questions. */
  ask(word: DetailedWord, kind: WordQuestionKind): TestQuestion | undefined {
    const clue = this.clueOf(word);
    if (clue === undefined) return undefined;
    if (kind === 'pickWord') return { kind, text: clue, options: [], answers: [word.word] };
    if (kind === 'pickClue') return this.askForClue(word, clue);
    const written = [word.word, ...(word.spellings ?? [])];
    if (kind === 'write') {
      const alike = this.words
        .filter((other) => this.mayMeanTheSame(word, other, clue))
        .map((other) => other.word);
      return {
        kind,
        text: clue,
        answers: [...new Set([...written, ...alike, ...(word.synonyms ?? [])])],
      };
    }
    const gap = gappedExample(inListedSense(word));
    return (
      gap && { kind, text: gap.text, hint: clue, answers: [...new Set([gap.form, ...written])] }
    );
  }

  wordOptions(
    word: DetailedWord,
    spareWords: readonly DetailedWord[],
    typed: ReadonlySet<string>,
  ): string[] {
    const isOtherKind = (other: DetailedWord): number =>
      Number(other.partOfSpeech !== word.partOfSpeech);
    const wrong = [this.words, spareWords]
      .flatMap((pool) =>
        this.random
          .sample(pool, SPARE_WORDS_PER_QUESTION)
          .sort((a, b) => isOtherKind(a) - isOtherKind(b)),
      )
      .filter((other) => !typed.has(wordKey(other.word)) && !this.areConfusable(word, other))
      .map((other) => other.word);
    return this.random.shuffle([word.word, ...[...new Set(wrong)].slice(0, WRONG_OPTIONS)]);
  }

  /** The wrong clues are the list's own, so that all options are written in the same way. */
  private askForClue(word: DetailedWord, clue: string): TestQuestion | undefined {
    const wrong = new Set<string>();
    for (const other of this.random.sample(this.words, SPARE_WORDS_PER_QUESTION)) {
      const text =
        wrong.size < WRONG_OPTIONS && !this.areConfusable(word, other)
          ? this.clueOf(other)
          : undefined;
      if (text !== undefined && text !== clue) wrong.add(text);
    }
    if (wrong.size < MIN_WRONG_OPTIONS) return undefined;
    return {
      kind: 'pickClue',
      text: word.word,
      options: this.random.shuffle([clue, ...wrong]),
      answers: [clue],
    };
  }

  private readonly translate: Translate = (translations = {}) =>
    this.language === 'en' ? Object.values(translations)[0] : translations[this.language];

  private clueOf(word: DetailedWord): string | undefined {
    return (
      clueText(word, this.clueKinds[0]!, this.translate) ??
      clueText(word, this.clueKinds[1]!, this.translate)
    );
  }

  /** Says whether another word answers the clue as well, as "month" and "moon" both answer "oy". */
  private mayMeanTheSame(word: DetailedWord, other: DetailedWord, clue: string): boolean {
    const shown = foldToPlain(clue);
    return this.sensesOf(word).some(
      (sense) => this.sensesOf(other).includes(sense) && shown.includes(sense),
    );
  }

  private areConfusable(word: DetailedWord, other: DetailedWord): boolean {
    return (
      wordKey(word.word) === wordKey(other.word) ||
      (word.synonyms ?? []).includes(other.word) ||
      this.sensesOf(word).some((sense) => this.sensesOf(other).includes(sense))
    );
  }

  private sensesOf(word: DetailedWord): string[] {
    if (!this.senses.has(word)) this.senses.set(word, allSenses(word, this.translate));
    return this.senses.get(word)!;
  }
}
