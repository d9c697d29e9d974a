import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Dictionary,
  DICTIONARY_PARTS,
  type DictionaryName,
  type Language,
} from '../../engine/crush';
import { readDictionary, readWords } from '../../formats/crush/dictionary';
import { PACKAGE_ROOT } from '../platform/package-info';

const opened = new Map<DictionaryName, Dictionary>();

/** Read at its first use, and then kept. */
export function openDictionary(name: DictionaryName): Dictionary {
  const dictionary =
    opened.get(name) ?? readDictionary(name, ...DICTIONARY_PARTS[name].map(readShipped));
  opened.set(name, dictionary);
  return dictionary;
}

/** For the server's own thread, which building a trie would hold for too long. */
export function readWordSet(name: DictionaryName): Set<string> {
  return new Set(readWords(name, DICTIONARY_PARTS[name].map(readShipped)));
}

/** The words that are kept out of a language's dictionary. */
export function readRudeWords(language: Language): Set<string> {
  return new Set(readShipped(`left-out-${language}`).replace(/^#.*/gm, '').trim().split(/\s+/));
}

function readShipped(name: string): string {
  return readFileSync(join(PACKAGE_ROOT, 'content', 'dictionaries', `${name}.txt`), 'utf8');
}
