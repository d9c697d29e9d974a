/** The causes that a page has its own words for. */
export type FormatFault =
  'encoding' | 'tooLarge' | 'tooLong' | 'empty' | 'otherKind' | 'otherGame' | 'newer';

/** A file that cannot be read at all. The message names the cause for the person who chose it. */
export class FormatError extends Error {
  constructor(
    message: string,
    readonly fault?: FormatFault,
    /** That it has gone past. */
    readonly limit?: number,
  ) {
    super(message);
  }
}

/** Lets a caller refuse a file by its size, before reading it. */
export function checkSize(byteLength: number, maxMegabytes: number): void {
  if (byteLength > maxMegabytes * 1024 * 1024) {
    throw new FormatError(`it is larger than ${maxMegabytes} MB`, 'tooLarge', maxMegabytes);
  }
}

export function checkCount(count: number, max: number, things: string): void {
  if (count > max) {
    throw new FormatError(
      `it holds more than ${max.toLocaleString('en')} ${things}`,
      'tooLong',
      max,
    );
  }
}
