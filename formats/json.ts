import { FormatError } from './format-error';

/** Of a request to the API. */
export const MAX_BODY_DEPTH = 16;

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new FormatError('it is empty', 'empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser quotes the file, line breaks and all.
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new FormatError(`it is not valid JSON (${cause})`);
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
