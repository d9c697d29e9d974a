import { characters } from '../../engine/core/text';
import { findNameFault } from '../../engine/player/name';
import {
  MAX_DECK_WORDS,
  MAX_LOG_CHARACTERS,
  type Mode,
  MODES,
  RULES_VERSIONS,
  type RunResult,
  type Setup,
  verifyRun,
} from '../../engine/typing';
import {
  LEVELS,
  MAX_MEANING_CHARACTERS,
  MAX_WORD_CHARACTERS,
  MAX_WORD_POINTS,
  type PlayableWord,
} from '../../engine/words/word';
import { decodeText } from '../encoding';
import { checkSize, FormatError } from '../format-error';
import { isRecord, parseJson } from '../json';

export const REPLAY_FORMAT = 'cybertyper-replay';
export const REPLAY_VERSION = 1;
export const MAX_REPLAY_MEGABYTES = 25;

/** A run with all that is needed to play it again. */
export interface Replay extends Setup {
  readonly format: typeof REPLAY_FORMAT;
  readonly version: number;
  readonly playerName: string;
  readonly mode: Mode;
  readonly createdAt: string;
  readonly score: number;
  readonly maxCombo: number;
  /** In the run's order. Only texts and points decide the result. */
  readonly deck: readonly PlayableWord[];
  readonly log: string;
}

type Rule = readonly [expected: string, holds: (value: unknown) => boolean];

const CAPTION = optional(textUpTo(MAX_MEANING_CHARACTERS));

const WORD_RULES: Record<string, Rule> = {
  word: textUpTo(MAX_WORD_CHARACTERS),
  points: wholeUpTo(MAX_WORD_POINTS),
  meaning: CAPTION,
  translations: optional([
    'a text for each language',
    (value): boolean => isRecord(value) && Object.values(value).every(CAPTION[1]),
  ]),
};

const REPLAY_RULES: Record<string, Rule> = {
  version: oneOf([REPLAY_VERSION]),
  rulesVersion: oneOf(RULES_VERSIONS),
  mode: oneOf(MODES),
  level: oneOf(LEVELS),
  seed: wholeUpTo(2 ** 32 - 1),
  playerName: ['a name', (value): boolean => typeof value === 'string' && !findNameFault(value)],
  createdAt: ['a time', (value): boolean => typeof value === 'string' && isTime(value)],
  score: ['a number', Number.isFinite],
  maxCombo: ['a whole number', Number.isInteger],
  log: textUpTo(MAX_LOG_CHARACTERS),
  deck: [
    `a list of 1 to ${MAX_DECK_WORDS} words`,
    (value): boolean => Array.isArray(value) && value.length > 0 && value.length <= MAX_DECK_WORDS,
  ],
};

/** Reads a saved replay and recomputes it. Throws a `FormatError` unless it gives what it claims. */
export function readReplay(bytes: Uint8Array): { replay: Replay; result: RunResult } {
  checkSize(bytes.byteLength, MAX_REPLAY_MEGABYTES);
  const file = parseJson(decodeText(bytes));
  if (!isRecord(file) || file.format !== REPLAY_FORMAT) {
    throw new FormatError('it is not a CyberTyper replay');
  }
  check(file, REPLAY_RULES, 'its');
  (file.deck as unknown[]).forEach((word, index) =>
    check(isRecord(word) ? word : {}, WORD_RULES, `in deck entry ${index + 1},`),
  );

  const replay = file as unknown as Replay;
  const verdict = verifyRun(replay, replay.log);
  if (!verdict.possible) throw new FormatError(`its log ${verdict.cause}`);
  for (const total of ['score', 'maxCombo'] as const) {
    const [claimed, found] = [replay[total], verdict.result[total]];
    if (claimed !== found) {
      throw new FormatError(`its ${total} is ${claimed}, but its log gives ${found}`);
    }
  }
  return { replay, result: verdict.result };
}

function check(fields: Record<string, unknown>, rules: Record<string, Rule>, place: string): void {
  for (const [name, [expected, holds]] of Object.entries(rules)) {
    if (!holds(fields[name])) throw new FormatError(`${place} "${name}" must be ${expected}`);
  }
}

function isTime(text: string): boolean {
  return /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?Z$/.test(
    text,
  );
}

function oneOf(values: readonly unknown[]): Rule {
  return [
    `one that this release knows: ${values.join(', ')}`,
    (value): boolean => values.includes(value),
  ];
}

function wholeUpTo(max: number): Rule {
  return [
    `a whole number from 0 to ${max}`,
    (value): boolean => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max,
  ];
}

function textUpTo(max: number): Rule {
  const fits = (text: string): boolean => text.length <= 2 * max && characters(text).length <= max;
  return [
    `text of at most ${max} characters`,
    (value): boolean => typeof value === 'string' && fits(value),
  ];
}

function optional([expected, holds]: Rule): Rule {
  return [expected, (value): boolean => value === undefined || holds(value)];
}
