import { FormatError } from './format-error';

/** Of a request to the API. */
export const MAX_BODY_DEPTH = 16;

const STRAY_TOKEN = 'Unexpected token';
/** The search parses the text some twenty times. */
const MAX_SEARCHED_CHARACTERS = 5_000_000;

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new FormatError('it is empty', 'empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser quotes the file, line breaks and all.
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    const position = positionOfFault(text, cause);
    const lines = text.slice(0, position ?? 0).split('\n');
    const place =
      position === undefined ? '' : ` at line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
    throw new FormatError(`it is not valid JSON${place} (${cause})`);
  }
}

/** V8 names no position for a stray token. The shortest start of the text that has one ends with it. */
function positionOfFault(text: string, cause: string): number | undefined {
  const stated = /at position (\d+)/.exec(cause);
  if (stated) return Number(stated[1]);
  if (!cause.startsWith(STRAY_TOKEN) || text.length > MAX_SEARCHED_CHARACTERS) return undefined;
  let [sound, faulty] = [0, text.length];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >> 1;
    if (hasStrayToken(text.slice(0, middle))) faulty = middle;
    else sound = middle;
  }
  return sound;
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
