/** A file that cannot be read at all. The message names the cause for the person who chose it. */
export class FormatError extends Error {}

/** Lets a caller refuse a file by its size, before reading it. */
export function checkSize(byteLength: number, maxMegabytes: number): void {
  if (byteLength > maxMegabytes * 1024 * 1024) {
    throw new FormatError(`it is larger than ${maxMegabytes} MB`);
  }
}
