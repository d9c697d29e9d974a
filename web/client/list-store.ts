import { isRemoved, LIST_REMOVALS, type ListRemovals } from '../../engine/progress/list-removals';
import type { OwnList } from '../../formats/progress';
import { catchUp, write } from './event-store';
import type { Database, ListSummary } from './stores';

export function summarise({ id, name, changedAt, words }: OwnList): ListSummary {
  return { id, name, changedAt, size: words.length };
}

export async function getList(database: Database, id: string): Promise<OwnList | undefined> {
  const transaction = database.transaction(['lists', 'listWords']);
  const [summary, words] = await Promise.all([
    transaction.objectStore('lists').get(id),
    transaction.objectStore('listWords').get(id),
  ]);
  return summary && words && { id, name: summary.name, changedAt: summary.changedAt, words };
}

/** Unless there is a copy that is as late. Says whether it was taken. */
export function putList(database: Database, list: OwnList): Promise<boolean> {
  return write(database, async (all) => {
    const old = await all.objectStore('lists').get(list.id);
    if (old && old.changedAt >= list.changedAt) return false;
    await all.objectStore('lists').put(summarise(list), list.id);
    await all.objectStore('listWords').put(list.words, list.id);
    return true;
  });
}

/** Those for which `isGone` holds. Counts them. */
export function dropLists(
  database: Database,
  isGone: (list: ListSummary) => boolean,
): Promise<number> {
  return write(database, async (all) => {
    const gone = (await all.objectStore('lists').getAll()).filter(isGone);
    for (const { id } of gone) {
      await all.objectStore('lists').delete(id);
      await all.objectStore('listWords').delete(id);
    }
    return gone.length;
  });
}

/** Deletes the lists that the events say are deleted. */
export async function applyRemovals(
  database: Database,
): Promise<{ removals: ListRemovals; dropped: number }> {
  const [removals] = await catchUp(database, LIST_REMOVALS);
  return { removals, dropped: await dropLists(database, (list) => isRemoved(removals, list)) };
}
