import type { Entry, Question } from './course';

/** Banks name a picture by an address, by a path or with no ending, and all mean the one file. */
export function pictureKey(name: string): string {
  const [path = ''] = name.includes('://') ? name.split(/[?#]/) : [name];
  const file = path.split(/[/\\]/).at(-1)!.normalize('NFC').toLowerCase();
  return file.replace(/(\.(png|jpe?g|gif|webp|svg)){1,3}$/, '');
}

/** By id. */
export function signsIn(handbook: readonly Entry[]): Map<string, Entry> {
  return new Map(handbook.filter(({ kind }) => kind === 'sign').map((sign) => [sign.id, sign]));
}

/** Their names. A sign that the handbook does not list is taken for a picture's name. */
export function picturesOf({ image, sign }: Question, signs: ReadonlyMap<string, Entry>): string[] {
  return [image, sign && (signs.get(sign)?.picture ?? sign)].filter((name) => name !== undefined);
}

/** A picture in Markdown. Its name may hold spaces and pairs of brackets, as files' names do. */
const MARKDOWN_PICTURE =
  /(!\[[^\]\n]{0,500}\])\((<[^>\n]{1,500}>[^)\n]{0,500}|(?:[^()\n]|\([^()\n]{0,100}\)){1,500})\)/g;

/** Puts each picture's name in angle brackets, without which Markdown allows it no space. */
export function withBracketedPictures(markdown: string): string {
  return markdown.replace(
    MARKDOWN_PICTURE,
    (_all, caption: string, target: string) => `${caption}(<${nameIn(target)}>)`,
  );
}

/** Markdown also writes a space as `%20`. */
export function withSpaces(name: string): string {
  return name.replaceAll('%20', ' ');
}

/** Their names: its own, and those in its Markdown. */
export function picturesIn({ kind, id, picture, wordings }: Entry): string[] {
  const shown = wordings.flatMap(({ text = '' }) => [...text.matchAll(MARKDOWN_PICTURE)]);
  const own = picture ?? (kind === 'sign' ? id : []);
  return [own, ...shown.map((match) => withSpaces(nameIn(match[2]!)))].flat();
}

/** The target of a picture without its angle brackets, and without a title in quotation marks. */
function nameIn(target: string): string {
  const text = target.trim();
  return /^<([^>]*)>/.exec(text)?.[1] ?? text.replace(/\s(?:"[^"]*"|'[^']*')$/, '').trim();
}
