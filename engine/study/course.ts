import type { WordEntry } from '../words/word';
import type { Ticket } from './tickets';

export interface InLanguage {
  /** A tag such as `uz` or `uz-Cyrl`, or '' where nobody said. */
  readonly lang: string;
}

export interface Name extends InLanguage {
  readonly title: string;
  readonly about?: string;
}

/** Banks order their options differently in each language, so each says which is right. */
export interface Wording extends InLanguage {
  readonly text: string;
  readonly options: readonly string[];
  /** From 1. */
  readonly correct: number;
  readonly explanation?: string;
}

export const STATUSES = ['draft', 'review', 'published', 'archived'] as const;
export type Status = (typeof STATUSES)[number];

export interface Question {
  readonly id: string;
  /** '' for none. */
  readonly topic: string;
  readonly ticket?: number;
  /** The id of a section of the handbook. */
  readonly rule?: string;
  /** The id of a sign of the handbook. */
  readonly sign?: string;
  /** The name of a picture. */
  readonly image?: string;
  readonly wordings: readonly Wording[];
  /** In a published course, the server's count of its edits. It also rises with a change of status. */
  readonly version?: number;
}

export const SECTION_KINDS = ['lesson', 'reference', 'tips'] as const;
export const ENTRY_KINDS = [...SECTION_KINDS, 'sign', 'fine'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface EntryWording extends InLanguage {
  readonly title: string;
  /** A section's is Markdown. */
  readonly text?: string;
  readonly group?: string;
}

/** A part of the handbook. */
export interface Entry {
  readonly kind: EntryKind;
  readonly id: string;
  readonly topic?: string;
  readonly picture?: string;
  /** A fine, in base amounts. */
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
  /** That are allowed. */
  readonly errors: number;
}

/** What fines are counted in. */
export interface BaseAmount {
  readonly name: string;
  readonly value: number;
  readonly currency: string;
}

export interface CourseSettings {
  readonly names: readonly Name[];
  readonly isSample: boolean;
  /** Each word of the bank is a question too. */
  readonly fromBank: boolean;
  readonly exam: ExamFormat;
  readonly topics: readonly Topic[];
  readonly baseAmount: BaseAmount;
}

export interface Bank {
  readonly words: readonly WordEntry[];
  /** Words of one group could be taken for each other. */
  readonly synonyms: readonly (readonly string[])[];
  /** Words of one group are of one field, and none is right for another. */
  readonly themes: readonly (readonly string[])[];
  /** Those of `slipsOf` that are words after all. */
  readonly realWords: readonly string[];
}

/** All that a learner is given. */
export interface Course extends CourseSettings {
  readonly id: string;
  /**
   * Drawn when the admin makes the course, so that it differs from a deleted one with the same id.
   * The shipped courses have none, nor have those that are older than this field.
   */
  readonly identity?: string;
  readonly revision: string;
  /** The published ones, in their fixed order. */
  readonly questions: readonly Question[];
  /** The server's deal, in which a question stays where it was. An old copy of a course has none. */
  readonly tickets?: readonly Ticket[];
  readonly handbook: readonly Entry[];
  /** `key` is the `pictureKey` of its name. */
  readonly pictures: readonly { readonly key: string; readonly digest: string }[];
  readonly bank?: Bank;
}

/** What a course's events have as their `course`. A new course with an old id has another. */
export function progressKey({ id, identity }: Pick<Course, 'id' | 'identity'>): string {
  return identity ? `${id}~${identity}` : id;
}

export function courseIdOf(key: string): string {
  return key.split('~')[0]!;
}

export function isSection({ kind }: Pick<Entry, 'kind'>): boolean {
  return kind !== 'sign' && kind !== 'fine';
}

/** That language, else its other script, else one with no tag, else English, else the first. */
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

/** A fine in money. `units` has two decimals at most. */
export function amountOf(units: number, { value }: BaseAmount): number {
  return (Math.round(units * 100) * value) / 100;
}
