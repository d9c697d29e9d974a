import { Dictionary, type DictionaryName, languageOf } from '../../engine/crush';
import { FormatError } from '../format-error';

/** A first line such as `# en-1 78000` names it and counts its words, which then have a line each. */
export function readDictionary(name: DictionaryName, text: string): Dictionary {
  const [heading, ...words] = text.trimEnd().split('\n');
  if (heading !== `# ${name} ${words.length}`) {
    throw new FormatError(`it is not the whole of the dictionary ${name}`);
  }
  return new Dictionary(languageOf(name), words);
}
