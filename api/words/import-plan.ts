import { isDeepStrictEqual } from 'node:util';
import { wordKey } from '../../engine/words/normalise';
import { type Level, LEVELS, toWordEntry, type WordEntry } from '../../engine/words/word';
import type { WordList } from '../../formats/word-list';
import type { WordResponse } from './word.response';

/** What importing a list does to a bank. */
export interface ImportPlan {
  /** The list's words, with the level and points that they end up with. */
  readonly accepted: WordEntry[];
  readonly added: WordEntry[];
  readonly updated: WordResponse[];
  readonly removedIds: number[];
  readonly emptyLevels: Level[];
}

/** A word that the bank has keeps whatever the list does not give, unless the list replaces it all. */
export function planImport(
  bank: readonly WordResponse[],
  list: WordList,
  replace: boolean,
): ImportPlan {
  const untouched = new Map(bank.map((old) => [wordKey(old.word), old]));
  const [added, updated]: [WordEntry[], WordResponse[]] = [[], []];

  const accepted = list.accepted.map((entry) => {
    const key = wordKey(entry.word);
    const old = untouched.get(key);
    untouched.delete(key);
    if (!old) return (added.push(entry), entry);
    const next = replace ? entry : merge(old, entry, list);
    if (!isDeepStrictEqual(next, toWordEntry(old))) updated.push({ id: old.id, ...next });
    return { ...entry, level: next.level, points: next.points };
  });

  const others = [...untouched.values()];
  const filled = new Set([...accepted, ...(replace ? [] : others)].map(({ level }) => level));
  const emptyLevels = LEVELS.filter((level) => !filled.has(level));
  return {
    accepted,
    added,
    updated,
    removedIds: replace ? others.map(({ id }) => id) : [],
    emptyLevels,
  };
}

export function countsOf(
  plan: ImportPlan,
): Record<'added' | 'updated' | 'unchanged' | 'removed', number> {
  const [added, updated] = [plan.added.length, plan.updated.length];
  const unchanged = plan.accepted.length - added - updated;
  return { added, updated, unchanged, removed: plan.removedIds.length };
}

function merge(old: WordEntry, entry: WordEntry, { computed }: WordList): WordEntry {
  const { word } = entry;
  return toWordEntry({
    word,
    level: (computed.level.has(word) ? old : entry).level,
    points: (computed.points.has(word) ? old : entry).points,
    meaning: entry.meaning ?? old.meaning,
    translations: (entry.translations ?? old.translations) && {
      ...old.translations,
      ...entry.translations,
    },
  });
}
