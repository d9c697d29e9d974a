import * as v from 'valibot';
import { CLUE_LANGUAGES } from '../../engine/campaign';
import { COUNT, listOf, textUpTo, wholeNumber } from '../../engine/core/schemas';
import { type LogEntry, MAX_RUN_TICKS, MAX_TEXT_CHARACTERS } from '../../engine/field';
import {
  GAMES,
  MAX_BOTS,
  MAX_ENTRIES_AT_ONCE,
  MAX_MINUTES,
  MAX_TEAMS,
  MAX_WORDS,
  MIN_TEAMS,
  MIN_WORDS,
  REACTIONS,
  ROOM_CLUES,
  SCORINGS,
} from '../../engine/live';
import { CLUES } from '../../engine/memory/review';
import { findNameFault, MAX_NAME_CHARACTERS, normaliseName } from '../../engine/player/name';
import { MAX_MEANING_CHARACTERS, MAX_WORD_CHARACTERS } from '../../engine/words/word';
import { PLAYABLE_WORD } from '../../engine/words/word-schema';

// These are the messages that a page sends. docs/live-messages.md describes them.

/** A page gives this version when it connects. Raise it with any change that an older page would misread. */
export const PROTOCOL_VERSION = 1;
export const SOCKET_PATH = '/module_c/api/live';
/** This limit counts the characters of a message's JSON. */
export const MAX_MESSAGE_CHARACTERS = 100_000;
export const MAX_TITLE_CHARACTERS = 120;
export const MAX_OTHER_WORDS = 10;

const ID = wholeNumber(0, 2 ** 31 - 1);
const TICK = wholeNumber(0, MAX_RUN_TICKS);
const CODE = v.pipe(v.string(), v.regex(/^\d{6}$/, 'A code has six digits'));
/** A page makes up its own keys, so a request whose answer was lost can be repeated. */
const KEY = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/, 'A key has 16 to 64 letters or digits'));
const NAME = v.pipe(
  textUpTo(10 * MAX_NAME_CHARACTERS),
  v.transform(normaliseName),
  v.check(
    (name) => !findNameFault(name),
    `A name has 1 to ${MAX_NAME_CHARACTERS} visible characters`,
  ),
);

const TEXT = v.pipe(
  textUpTo(MAX_WORD_CHARACTERS),
  v.regex(/[\p{L}\d]/u, 'A word needs a letter or a digit'),
);
export const ROOM_WORD = v.object({
  text: TEXT,
  spellings: v.optional(listOf(TEXT, 0, MAX_OTHER_WORDS)),
  otherWords: v.optional(listOf(TEXT, 0, MAX_OTHER_WORDS)),
  clue: v.optional(
    v.object({
      kind: v.picklist(CLUES),
      text: textUpTo(MAX_MEANING_CHARACTERS),
    }),
  ),
  entry: v.optional(PLAYABLE_WORD),
});

/** The server only keeps this for the host's form. */
const WORD_CHOICE = v.object({
  source: textUpTo(MAX_TITLE_CHARACTERS),
  language: v.picklist(CLUE_LANGUAGES),
});
export type WordChoice = v.InferOutput<typeof WORD_CHOICE>;

const ROOM = {
  settings: v.object({
    game: v.picklist(GAMES),
    title: textUpTo(MAX_TITLE_CHARACTERS),
    clue: v.picklist(ROOM_CLUES),
    scoring: v.picklist(SCORINGS),
    minutes: wholeNumber(1, MAX_MINUTES),
    teams: wholeNumber(MIN_TEAMS, MAX_TEAMS),
  }),
  words: listOf(ROOM_WORD, MIN_WORDS, MAX_WORDS),
  choice: v.optional(WORD_CHOICE),
  classId: v.optional(ID),
};

/** Inputs are most of all messages, and one plain check of an entry is much faster than a union of schemas. */
const ENTRY = v.custom<LogEntry>((entry) => {
  if (!Array.isArray(entry)) return false;
  const [wait, number, added] = entry as unknown[];
  const isText = typeof added === 'string' && added.length <= 2 * MAX_TEXT_CHARACTERS;
  return (
    isCount(wait) &&
    (entry.length === 1 ||
      (isCount(number) && (entry.length === 2 || (entry.length === 3 && isText))))
  );
}, 'An entry is [wait], [wait, command] or [wait, kept, added]');

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

const POSITION = v.object({ x: COUNT, y: COUNT });
const MOVE = v.variant('command', [
  v.object({ command: v.literal('endPlayerTurn') }),
  v.object({ command: v.literal('placeCard'), handIdx: COUNT }),
  v.object({
    command: v.picklist(['cardUsesAttack', 'cardUsesAbility']),
    cardAttacker: POSITION,
    cardAttacked: POSITION,
  }),
  v.object({ command: v.literal('useAttackHero'), cardAttacker: POSITION }),
  v.object({ command: v.literal('useHeroAbility'), affectedRow: COUNT }),
]);

export const MESSAGES = {
  create: v.object({ key: KEY, ...ROOM }),
  join: v.object({ code: CODE, key: KEY, name: NAME, partner: v.optional(NAME) }),
  hosted: v.object({}),
  reclaim: v.object({ code: CODE, key: KEY }),
  enter: v.object({
    code: CODE,
    hostKey: v.optional(KEY),
    seatKey: v.optional(KEY),
    page: KEY,
    takesSeat: v.boolean(),
  }),

  resume: v.object({ round: ID }),
  play: v.object({
    round: ID,
    from: COUNT,
    entries: listOf(ENTRY, 0, MAX_ENTRIES_AT_ONCE),
    tick: TICK,
  }),
  move: v.object({ round: ID, number: COUNT, move: MOVE }),
  concede: v.object({ round: ID }),
  react: v.object({ reaction: v.picklist(REACTIONS) }),
  leave: v.object({}),

  configure: v.object(ROOM),
  lock: v.object({ isLocked: v.boolean() }),
  generateNames: v.object({ isOn: v.boolean() }),
  rename: v.object({ seatId: ID, name: NAME }),
  remove: v.object({ seatId: ID, isRemoved: v.boolean() }),
  bots: v.object({ count: wholeNumber(0, MAX_BOTS) }),
  start: v.object({ round: ID }),
  pause: v.object({ round: ID, isPaused: v.boolean() }),
  end: v.object({ round: ID }),
  close: v.object({}),
};

export type MessageName = keyof typeof MESSAGES;
export type Message<Name extends MessageName> = v.InferOutput<(typeof MESSAGES)[Name]>;
