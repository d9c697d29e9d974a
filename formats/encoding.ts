import { FormatError } from './format-error';
import { checkNotGarbled } from './garbled-text';

/** How files begin that people take for lists, and that are not text. */
const SIGNATURES: Record<string, string> = {
  '%PDF-': 'a PDF',
  '{\\rtf': 'a rich text document',
  '\xd0\xcf\x11\xe0': 'an old Office file, or one with a password',
  '\x89PNG': 'a picture',
  '\xff\xd8\xff': 'a picture',
  '\x1f\x8b': 'a gzip archive',
};

/**
 * Follows a byte order mark, else `chosen`, else takes strict UTF-8. Guessing garbles short files
 * silently.
 */
export function decodeText(bytes: Uint8Array, chosen = 'UTF-8'): string {
  const kind = Object.entries(SIGNATURES).find(([start]) => beginsWith(bytes, start))?.[1];
  if (kind) throw new FormatError(`it is ${kind}, not text`);

  const encoding = markedEncoding(bytes) ?? chosen;
  const decoder = decoderFor(encoding);
  try {
    // Streaming, because Node's shortcut for windows-1252 takes it for Latin-1.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    // UTF-16 with no mark is valid in most encodings, but no text has these.
    if (!text.slice(0, 8).includes('\0')) return text;
  } catch {
    // The same answer as for a NUL.
  }
  throw new FormatError(`it is not ${encoding} text`, 'encoding');
}

/** For a table or a list that a person has saved. */
export function decodeRecords(bytes: Uint8Array, encoding: string | undefined): string {
  // Copied from a chat or a web page, with its fence. The line stays, so that the count holds.
  const text = decodeText(bytes, encoding)
    .replace(/^\s*```\w*(?=\s)/, '')
    .replace(/(?<=\n)```\s*$/, '');
  if (/^\s*<(\?xml|!doctype|html)/i.test(text)) throw new FormatError('it is HTML or XML');
  checkNotGarbled(text);
  return text;
}

/** `start` has a character for each byte. */
export function beginsWith(bytes: Uint8Array, start: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, start.length)) === start;
}

function markedEncoding(bytes: Uint8Array): string | undefined {
  if (beginsWith(bytes, '\xef\xbb\xbf')) return 'UTF-8';
  if (beginsWith(bytes, '\xff\xfe')) return 'UTF-16LE';
  return beginsWith(bytes, '\xfe\xff') ? 'UTF-16BE' : undefined;
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new FormatError(`the encoding ${JSON.stringify(encoding)} is unknown`);
  }
}
