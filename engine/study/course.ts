import type { WordEntry } from '../words/word';
import type { Ticket } from './tickets';

export interface InLanguage {
  /** This is a language tag such as `uz` or `uz-Cyrl`, or '' if the language was not given. */
  readonly lang: string;
}

export interface Name extends InLanguage {
  readonly title: string;
  readonly about?: string;
}

/**
 * A wording is a question in one language. Question banks may order the options differently in each
 * language, so each wording names its own right option.
 */
export interface Wording extends InLanguage {
  readonly text: string;
  readonly options: readonly string[];
  /** This is the number of the right option, counted from 1. */
  readonly correct: number;
  readonly explanation?: string;
}

/** A question with the status `test` is never published. Only a teacher's test asks it. */
export const STATUSES = ['draft', 'review', 'published', 'test', 'archived'] as const;
export type Status = (typeof STATUSES)[number];

export interface Question {
  readonly id: string;
  /** A question without a topic has ''. */
  readonly topic: string;
  readonly ticket?: number;
  /** This is the id of a section of the handbook. */
  readonly rule?: string;
  /** This is the id of a sign in the handbook. */
  readonly sign?: string;
  /** This is the name of a picture. */
  readonly image?: string;
  /** If this is true, the options are never shuffled. */
  readonly keepOrder?: boolean;
  readonly wordings: readonly Wording[];
  /** In a published course, the server raises this number at each edit or change of status. */
  readonly version?: number;
}

export const SECTION_KINDS = ['lesson', 'reference', 'tips'] as const;
export const ENTRY_KINDS = [...SECTION_KINDS, 'sign', 'fine'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface EntryWording extends InLanguage {
  readonly title: string;
  /** The text of a section is Markdown. */
  readonly text?: string;
  readonly group?: string;
}

/** An entry of the handbook is a section, a sign or a fine. */
export interface Entry {
  readonly kind: EntryKind;
  readonly id: string;
  readonly topic?: string;
  readonly picture?: string;
  /** This is the size of a fine, in base amounts. */
  readonly units?: number;
  readonly wordings: readonly EntryWording[];
}

export interface Topic {
  readonly id: string;
  readonly names: readonly Name[];
}

export interface ExamFormat {
  readonly questions: number;
  readonly minutes: number;
  /** A learner can make up to this many errors and still pass. */
  readonly errors: number;
}

/** Fines are stated as multiples of this sum of money. */
export interface BaseAmount {
  readonly name: string;
  readonly value: number;
  readonly currency: string;
}

export interface CourseSettings {
  readonly names: readonly Name[];
  readonly isSample: boolean;
  /** If this is true, each word of the word bank is also a question of the course. */
  readonly fromBank: boolean;
  readonly exam: ExamFormat;
  readonly topics: readonly Topic[];
  readonly baseAmount: BaseAmount;
}

export interface Bank {
  readonly words: readonly WordEntry[];
  /** The words of one group have similar meanings, so none may be a wrong option for another. */
  readonly synonyms: readonly (readonly string[])[];
  /** The words of one group share a theme, and none is a right answer for another. */
  readonly themes: readonly (readonly string[])[];
  /** These are the misspellings from `slipsOf` that happen to be real words. */
  readonly realWords: readonly string[];
}

/** This is a published course, with everything that the server sends to a learner. */
export interface Course extends CourseSettings {
  readonly id: string;
  /**
   * This random value is set when the admin creates the course, so that the course differs from a
   * deleted one with the same id. Shipped courses, and those older than this field, have none.
   */
  readonly identity?: string;
  readonly revision: string;
  /** These are the published questions, in their fixed order. */
  readonly questions: readonly Question[];
  /**
   * The server assigns the tickets, so that a question stays in its ticket when the course is
   * edited. An old cached copy of a course does not have this field.
   */
  readonly tickets?: readonly Ticket[];
  readonly handbook: readonly Entry[];
  /** Each `key` is the `pictureKey` of a picture's name. */
  readonly pictures: readonly { readonly key: string; readonly digest: string }[];
  readonly bank?: Bank;
  /** An old cached copy of a course does not have this field. */
  readonly parts?: readonly CoursePart[];
}

/** A part is the next `size` items of one of the course's lists. */
export interface CoursePart {
  readonly field: 'questions' | 'handbook';
  readonly size: number;
  readonly digest: string;
}

/**
 * Gives the value of `course` in a course's progress events. A new course that reuses the id of a
 * deleted one gets a different key.
 */
export function progressKey({ id, identity }: Pick<Course, 'id' | 'identity'>): string {
  return identity ? `${id}~${identity}` : id;
}

export function courseIdOf(key: string): string {
  return key.split('~')[0]!;
}

export function isSection({ kind }: Pick<Entry, 'kind'>): boolean {
  return kind !== 'sign' && kind !== 'fine';
}

/**
 * Picks the text in the wanted language. The fallbacks, in order, are the same language in another
 * script, a text with no language tag, English, and the first text.
 */
export function inLanguage<T extends InLanguage>(all: readonly T[], wanted: string): T {
  const find = (holds: (lang: string) => boolean): T | undefined =>
    all.find(({ lang }) => holds(lang));
  return (
    find((lang) => lang === wanted) ??
    find((lang) => baseOf(lang) === baseOf(wanted)) ??
    find((lang) => lang === '') ??
    find((lang) => lang === 'en') ??
    all[0]!
  );
}

export function baseOf(lang: string): string {
  return lang.split('-')[0]!;
}

/** Converts a fine from base amounts to money. `units` can have up to two decimals. */
export function amountOf(units: number, { value }: BaseAmount): number {
  return (Math.round(units * 100) * value) / 100;
}
