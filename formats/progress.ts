import * as v from 'valibot';
import { INTEGER, listOf } from '../engine/core/schemas';
import { isProgressEvent, type ProgressEvent, type Projection } from '../engine/progress/event';
import type { WordEntry } from '../engine/words/word';
import { PLAYABLE_WORD } from '../engine/words/word-schema';
import { decodeText } from './encoding';
import { checkSize, FormatError } from './format-error';
import { MAX_FILE_CONTAINERS, parseJson } from './json';
import { MAX_LIST_ENTRIES, MAX_LIST_NAME_CHARACTERS } from './word-list/limits';

const FORMAT = 'cybertyper-progress';
const VERSION = 1;
export const MAX_PROGRESS_MEGABYTES = 250;
/** A run has a short list for each letter, so a long history has millions. No export is denser than this. */
const MIN_BYTES_PER_CONTAINER = 12;
export const LIST_ID = /^[\w-]{1,64}$/;

export interface OwnList {
  readonly id: string;
  readonly name: string;
  /** Of two copies of a list, the one that was changed later wins. */
  readonly changedAt: number;
  readonly words: readonly WordEntry[];
}

const OWN_LIST = v.object({
  id: v.pipe(v.string(), v.regex(LIST_ID)),
  name: v.pipe(v.string(), v.maxLength(MAX_LIST_NAME_CHARACTERS)),
  changedAt: INTEGER,
  words: listOf(PLAYABLE_WORD, 1, MAX_LIST_ENTRIES),
});
const HEADER = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  events: v.optional(v.unknown()),
  lists: v.optional(v.unknown()),
});

/** This is all that a player has in one browser. */
export interface PlayerProgress {
  readonly events: readonly ProgressEvent[];
  readonly lists: readonly OwnList[];
}

/**
 * Writes a progress file, with each event and each list on its own line. The text comes in parts,
 * because all of it may be too long for one string.
 */
export function writeProgress({ events, lists }: PlayerProgress): string[] {
  const lines = (items: readonly object[]): string[] =>
    items.map((item, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(item)}`);
  const head = `{"format":"${FORMAT}","version":${VERSION},"events":[`;
  return [head, ...lines(events), '\n],"lists":[', ...lines(lists), '\n]}\n'];
}

/**
 * Reads a progress file, and refuses all of it if any part is damaged. The projections in `readers`
 * say which events are damaged.
 */
export function readProgress(
  bytes: Uint8Array,
  readers: readonly Projection<unknown>[],
): PlayerProgress {
  checkSize(bytes.byteLength, MAX_PROGRESS_MEGABYTES);
  const file = parseJson(
    decodeText(bytes),
    Math.max(MAX_FILE_CONTAINERS, Math.floor(bytes.byteLength / MIN_BYTES_PER_CONTAINER)),
  );
  if (!v.is(HEADER, file)) {
    throw new FormatError('it is not a CyberTyper progress file', 'otherKind');
  }
  if (file.version !== VERSION) throw new FormatError('it was made by a newer release', 'newer');
  const isValid = (event: unknown): event is ProgressEvent =>
    isProgressEvent(event) && !readers.some((reader) => reader.isDamaged(event));
  return {
    events: allOf(file.events, isValid, 'event'),
    lists: allOf(file.lists ?? [], isOwnList, 'list'),
  };
}

function allOf<T>(items: unknown, isValid: (item: unknown) => item is T, name: string): T[] {
  if (!Array.isArray(items)) throw new FormatError(`its ${name}s are missing`);
  const bad = items.findIndex((item) => !isValid(item));
  if (bad >= 0) throw new FormatError(`its ${name} ${bad + 1} is damaged`);
  return items as T[];
}

export function isOwnList(value: unknown): value is OwnList {
  return v.is(OWN_LIST, value);
}
