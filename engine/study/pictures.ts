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

/** Their names: its own, and those in its Markdown. */
export function picturesIn({ kind, id, picture, wordings }: Entry): string[] {
  const shown = wordings.flatMap(({ text = '' }) => [
    ...text.matchAll(/!\[[^\]\n]{0,500}\]\(\s*(?:<([^>\n]{1,500})>|([^)\s]{1,500}))/g),
  ]);
  const own = picture ?? (kind === 'sign' ? id : []);
  return [own, ...shown.map(([, spaced, plain]) => spaced ?? plain!)].flat();
}
