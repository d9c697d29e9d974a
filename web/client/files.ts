import { checkSize, FormatError } from '../../formats/format-error';
import { t } from '../core/translate';
import { Failure } from './failure';

/** One that is too large is refused unread. */
export async function bytesOf(file: Blob, maxMegabytes: number): Promise<Uint8Array> {
  checkSize(file.size, maxMegabytes);
  return new Uint8Array(await file.arrayBuffer());
}

/** The usual causes are in the player's language; the reader's own words are in English. */
export function describeFileError(error: unknown): string {
  if (error instanceof Failure) return error.describe();
  const { message } = error as Error;
  const { fault, limit = 0 } = error instanceof FormatError ? error : {};
  return t(`files.${fault ?? 'other'}`, { message, limit });
}

export function saveFile(name: string, parts: BlobPart[], type: string): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Not at once: some browsers have yet to begin.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
