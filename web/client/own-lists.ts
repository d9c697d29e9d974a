import type { WordEntry } from '../../engine/words/word';
import type { OwnList } from '../../formats/progress';
import { announceChange, type ListSummary, withDatabase } from './database';

/** Lists that could not be stored can be played while the page is open. */
const unsaved = new Map<string, OwnList>();

/** The newest first. */
export async function listSummaries(): Promise<ListSummary[]> {
  const stored = (await withDatabase((database) => database.getAll('lists'))) ?? [];
  const all = [
    ...stored.filter(({ id }) => !unsaved.has(id)),
    ...[...unsaved.values()].map(summarise),
  ];
  return all.sort((a, b) => b.changedAt - a.changedAt);
}

export async function listWords(id: string): Promise<readonly WordEntry[]> {
  return (
    unsaved.get(id)?.words ??
    (await withDatabase((database) => database.get('listWords', id))) ??
    []
  );
}

export async function allLists(): Promise<OwnList[]> {
  const withWords = async ({ id, name, changedAt }: ListSummary): Promise<OwnList> => ({
    ...{ id, name, changedAt },
    words: await listWords(id),
  });
  return Promise.all((await listSummaries()).map(withWords));
}

export async function saveList(list: OwnList): Promise<void> {
  const stored = await withDatabase((database) => {
    const transaction = database.transaction(['lists', 'listWords'], 'readwrite');
    return Promise.all([
      transaction.done,
      transaction.objectStore('lists').put(summarise(list), list.id),
      transaction.objectStore('listWords').put(list.words, list.id),
    ]);
  });
  if (stored) unsaved.delete(list.id);
  else unsaved.set(list.id, list);
  announceChange();
}

/** Takes those that are not here, or are newer than their copy here, and counts them. */
export async function addLists(lists: readonly OwnList[]): Promise<number> {
  const times = new Map((await listSummaries()).map(({ id, changedAt }) => [id, changedAt]));
  const fresh = lists.filter(({ id, changedAt }) => changedAt > (times.get(id) ?? -Infinity));
  for (const list of fresh) await saveList(list);
  return fresh.length;
}

export async function deleteList(id: string): Promise<void> {
  unsaved.delete(id);
  await withDatabase((database) => {
    const transaction = database.transaction(['lists', 'listWords'], 'readwrite');
    const stores = [transaction.objectStore('lists'), transaction.objectStore('listWords')];
    return Promise.all([transaction.done, ...stores.map((store) => store.delete(id))]);
  });
  announceChange();
}

function summarise({ id, name, changedAt, words }: OwnList): ListSummary {
  return { id, name, changedAt, size: words.length };
}
