import { wordKey } from '../../engine/words/normalise';
import { MAX_LIST_NAME_CHARACTERS } from '../../formats/word-list/limits';

/** Names that differ only in letter case or spaces are one name, so a second list gets a number. */
export function freeName(wanted: string, takenNames: readonly string[]): string {
  const taken = new Set(takenNames.map(wordKey));
  let name = wanted;
  for (let number = 2; taken.has(wordKey(name)); number++) {
    const ending = ` (${number})`;
    name = wanted.slice(0, MAX_LIST_NAME_CHARACTERS - ending.length) + ending;
  }
  return name;
}
