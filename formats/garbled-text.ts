import { FormatError } from './format-error';

// The `>` of Windows PowerShell reads a program's UTF-8 in the console's old code page (437, 850,
// 857 or 866), and saves what it misread. Each of these is then common, and no real text has it.
const SIGNS = [
  // A Cyrillic letter or an Uzbek apostrophe becomes a piece of a frame and one more character.
  /[╨╤╩ðº][░▒▓│┤╡╢╖╕╣║╗╝╜╛┐]/,
  /[╨╤][А-пÀ-ÿ]/,
  // This is é, and then a dash or a curly quotation mark.
  /[a-z]├[⌐®й]/,
  /[ΓÔ]Ç[ÖÿôöúûØ£¥]/,
  // This is the byte order mark with which an exported CSV begins.
  /^.╗┐/,
];

/** Refuses text that a Windows shell has garbled. */
export function checkNotGarbled(text: string): void {
  if (!SIGNS.some((sign) => sign.test(text))) return;
  throw new FormatError(
    'its letters are garbled, as the ">" of Windows PowerShell leaves them. ' +
      'Export it again with --output FILE',
  );
}
