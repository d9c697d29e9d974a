import { FormatError } from './format-error';

/** The body of a request to the API can be nested this deep. */
export const MAX_BODY_DEPTH = 16;

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_LIST = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

const STRAY_TOKEN = 'Unexpected token';
/** The search for a syntax error parses the text about twenty times, so long texts get none. */
const MAX_SEARCHED_CHARACTERS = 5_000_000;

/** A limit that is left out does not apply. */
export interface JsonLimits {
  readonly depth?: number;
  /** This is the most keys that one object may have. */
  readonly keys?: number;
  /** This is the most objects and lists that the whole text may have. */
  readonly containers?: number;
  /** This is the most values of any kind that the whole text may have. */
  readonly values?: number;
}

/** Objects are limited because an empty one takes twenty times as much memory as its text. */
export const MAX_FILE_CONTAINERS = 2_000_000;

/**
 * Says which limit a JSON text exceeds, if any. This is much cheaper than parsing, which cannot be
 * stopped half way. Syntax errors are left to the parser.
 */
export function findExcess(text: string, limits: JsonLimits): string | undefined {
  const { depth = Infinity, keys = Infinity, containers = Infinity, values = Infinity } = limits;
  const outerKeyCounts: number[] = [];
  let keyCount = 0;
  let containerCount = 0;
  let valueCount = 0;
  for (let index = 0; index < text.length; index++) {
    switch (text.charCodeAt(index)) {
      case QUOTE:
        index = endOfString(text, index);
        break;
      case OPEN_OBJECT:
      case OPEN_LIST:
        if (outerKeyCounts.push(keyCount) > depth) return `is nested more than ${depth} deep`;
        keyCount = 0;
        if (++containerCount > containers) return hasMoreThan(containers, 'objects and lists');
        if (++valueCount > values) return hasMoreThan(values, 'values');
        break;
      case CLOSE_OBJECT:
      case CLOSE_LIST:
        keyCount = outerKeyCounts.pop() ?? 0;
        break;
      case COLON:
        if (++keyCount > keys) return hasMoreThan(keys, 'keys in one object');
        break;
      case COMMA:
        if (++valueCount > values) return hasMoreThan(values, 'values');
    }
  }
  return undefined;
}

function endOfString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text.charCodeAt(index) !== QUOTE)
    index += text.charCodeAt(index) === BACKSLASH ? 2 : 1;
  return index;
}

function hasMoreThan(limit: number, things: string): string {
  return `has more than ${limit.toLocaleString('en')} ${things}`;
}

export function parseJson(text: string, containers = MAX_FILE_CONTAINERS): unknown {
  if (text.trim() === '') throw new FormatError('it is empty', 'empty');
  const excess = findExcess(text, { containers });
  if (excess !== undefined) throw new FormatError(`it ${excess}`, 'tooComplex');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes the file, so it may contain line breaks.
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    const position = positionOfFault(text, cause);
    const lines = text.slice(0, position ?? 0).split('\n');
    const place =
      position === undefined ? '' : ` at line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
    const row = position === undefined ? text.split('\n').length : lines.length;
    throw new FormatError(`it is not valid JSON${place} (${cause})`, 'json', { row });
  }
}

/**
 * Finds the position of a syntax error. V8 gives no position for an unexpected token, so a binary
 * search finds the shortest prefix of the text that has the error.
 */
function positionOfFault(text: string, cause: string): number | undefined {
  const stated = /at position (\d+)/.exec(cause);
  if (stated) return Number(stated[1]);
  if (!cause.startsWith(STRAY_TOKEN) || text.length > MAX_SEARCHED_CHARACTERS) return undefined;
  let validLength = 0;
  let invalidLength = text.length;
  while (invalidLength - validLength > 1) {
    const middle = (validLength + invalidLength) >> 1;
    if (hasStrayToken(text.slice(0, middle))) invalidLength = middle;
    else validLength = middle;
  }
  return validLength;
}

function hasStrayToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return (error as Error).message.startsWith(STRAY_TOKEN);
  }
}

export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return isContainer(value) && !Array.isArray(value);
}

export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (!isContainer(value)) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}
