import english from '../../../content/dictionaries/en-1.txt?url';
import turkish from '../../../content/dictionaries/tr-1.txt?url';
import type { Dictionary, DictionaryName } from '../../../engine/crush';
import { readDictionary } from '../../../formats/crush/dictionary';
import { Failure } from '../../client/failure';

const ADDRESSES: Record<DictionaryName, string> = { 'en-1': english, 'tr-1': turkish };
const ARRIVES_WITHIN_MS = 60_000;

const loaded = new Map<DictionaryName, Promise<Dictionary>>();

/** Fetched when it is first wanted, and then kept. */
export function loadDictionary(name: DictionaryName): Promise<Dictionary> {
  const loading =
    loaded.get(name) ??
    fetchDictionary(name).catch(() => {
      loaded.delete(name);
      throw new Failure('no_dictionary');
    });
  loaded.set(name, loading);
  return loading;
}

async function fetchDictionary(name: DictionaryName): Promise<Dictionary> {
  const response = await fetch(ADDRESSES[name], { signal: AbortSignal.timeout(ARRIVES_WITHIN_MS) });
  return readDictionary(name, await response.text());
}
