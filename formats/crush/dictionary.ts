import { Dictionary, DICTIONARY_PARTS, type DictionaryName, languageOf } from '../../engine/crush';
import { FormatError } from '../format-error';

/** `texts` are those of the dictionary's `DICTIONARY_PARTS`, in order. */
export function readDictionary(name: DictionaryName, ...texts: string[]): Dictionary {
  return new Dictionary(languageOf(name), readWords(name, texts));
}

export function readWords(name: DictionaryName, texts: readonly string[]): string[] {
  return DICTIONARY_PARTS[name].flatMap((part, index) => readPart(part, texts[index] ?? ''));
}

/** A first line such as `# en-1 78000` names it and counts its words, which then have a line each. */
function readPart(name: DictionaryName, text: string): string[] {
  const [heading, ...words] = text.trimEnd().split('\n');
  if (heading !== `# ${name} ${words.length}`) {
    throw new FormatError(`it is not the whole of the dictionary ${name}`);
  }
  return words;
}
