import { DAY_MS, MAX_TIME_MS } from '../core/time';
import type { Draft, ProgressEvent } from '../progress/event';
import { fingerprintOf } from './answer';
import { type Card, isCard } from './card';
import { MAX_ANSWER_SECONDS, MAX_EXAM_MINUTES, MAX_EXAM_QUESTIONS } from './rules';

const VERSION = 1;

/** By type. Each has `course` too, which is a `progressKey`. */
interface Fields {
  'study.answer': {
    question: string;
    right: boolean;
    /** A ticket, a topic or the marathon, which can be resumed. */
    test?: string;
    /** Its try at that test had answers already, so it does not begin a new one. */
    continues?: boolean;
    /** Outside an exam these four tell what was shown and chosen, as `GivenAnswer` describes. */
    chose?: string;
    fingerprint?: number;
    language?: string;
    turn?: number;
    exam?: string;
    /** In an exam, the index of the option. */
    option?: number;
    /** In an exam, how much of its time had passed. */
    spentMs?: number;
    /** In an exam, when that began by the server's clock, if the page knew. */
    serverStart?: number;
  };
  'study.finish': { test: string; right: number; total: number };
  'study.restart': { test: string };
  'study.favourite': { question: string; on: boolean };
  'study.lesson': { lesson: string; on: boolean };
  /** The local day of the real exam, in days since 1970. */
  'study.date': { day: number | null };
  /** The goal that was shown on that local day, for that date of the real exam. */
  'study.goal': { day: number; examDay: number; goal: number };
  /** It has the course's format, and fewer cards than `questions` if the course had no more. */
  'study.exam': {
    exam: string;
    questions?: number;
    minutes: number;
    errors: number;
    cards: readonly Card[];
    serverStart?: number;
  };
  /** It was given up, or its time was seen to be out. One left before any answer is void. */
  'study.stop': { exam: string; spentMs?: number; isVoid?: boolean };
}

type Type = keyof Fields;
export type EventOf<T extends Type> = ProgressEvent & { type: T; course: string } & Fields[T];
export type StudyEvent = { [T in Type]: EventOf<T> }[Type];

type Check = (value: unknown) => boolean;
const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isCount: Check = wholeUpTo(Number.MAX_SAFE_INTEGER);

const CHECKS: { [T in Type]: Record<keyof Fields[T], Check> } = {
  'study.answer': {
    question: isText,
    right: isFlag,
    test: optional(isText),
    continues: optional(isFlag),
    chose: optional(isText),
    fingerprint: optional(isCount),
    language: optional(isText),
    turn: optional(isCount),
    exam: optional(isText),
    option: optional(isCount),
    spentMs: optional(isCount),
    serverStart: optional(isCount),
  },
  'study.finish': { test: isText, right: isCount, total: isCount },
  'study.restart': { test: isText },
  'study.favourite': { question: isText, on: isFlag },
  'study.lesson': { lesson: isText, on: isFlag },
  'study.date': { day: (day): boolean => day === null || wholeUpTo(MAX_TIME_MS / DAY_MS)(day) },
  'study.goal': { day: isCount, examDay: isCount, goal: isCount },
  'study.exam': {
    exam: isText,
    questions: optional((count) => count !== 0 && isCount(count)),
    minutes: wholeUpTo(MAX_EXAM_MINUTES),
    errors: isCount,
    cards: (cards): boolean =>
      Array.isArray(cards) &&
      cards.length > 0 &&
      cards.length <= MAX_EXAM_QUESTIONS &&
      cards.every(isCard),
    serverStart: optional(isCount),
  },
  'study.stop': { exam: isText, spentMs: optional(isCount), isVoid: optional(isFlag) },
};

export function studyDraft<T extends Type>(type: T, course: string, fields: Fields[T]): Draft {
  return { type, v: VERSION, course, ...fields };
}

/** It counts towards the streak, and a word's goes into the boxes that the games share. */
export function answerDraft(
  course: string,
  card: Card,
  option: number,
  seconds: number,
  setting: Pick<
    Fields['study.answer'],
    'test' | 'continues' | 'language' | 'turn' | 'exam' | 'spentMs'
  > = {},
): Draft {
  const { id: question, word } = card;
  const right = option === card.right;
  // An exam's event holds its cards, so there the option's place says it all.
  const choice =
    setting.exam === undefined
      ? { chose: card.options[option], fingerprint: fingerprintOf(card) }
      : { option };
  return {
    ...studyDraft('study.answer', course, { question, right, ...setting, ...choice }),
    seconds: Math.min(Math.max(1, Math.round(seconds)), MAX_ANSWER_SECONDS),
    ...(word && { words: right ? { right: [word.word] } : { missed: [word] } }),
  };
}

export function isStudyEvent(event: ProgressEvent): event is StudyEvent {
  if (!isKnown(event) || !isText(event.course)) return false;
  const checks: Record<string, Check> = CHECKS[event.type as Type];
  for (const field in checks) if (!checks[field]!(event[field])) return false;
  return true;
}

export function isDamaged(event: ProgressEvent): boolean {
  return isKnown(event) && !isStudyEvent(event);
}

function isKnown({ type, v }: ProgressEvent): boolean {
  return v === VERSION && Object.hasOwn(CHECKS, type);
}

function wholeUpTo(max: number): Check {
  return (value): boolean => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max;
}

function optional(check: Check): Check {
  return (value): boolean => value === undefined || check(value);
}
