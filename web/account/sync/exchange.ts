import type { ProgressEvent } from '../../../engine/progress/event';
import { isRemoved, type ListVersion } from '../../../engine/progress/list-removals';
import { toWordEntry } from '../../../engine/words/word';
import type { OwnList } from '../../../formats/progress';
import { MAX_BATCH_EVENTS, takeBatch } from '../../../formats/sync';
import { randomId } from '../../client/database';
import { addNew, keyOf, write } from '../../client/event-store';
import {
  applyRemovals,
  getList,
  noteListSent,
  putList,
  setListAside,
} from '../../client/list-store';
import type { Database } from '../../client/stores';

// An exchange merges a browser's copy of an account with the server's data. It is safe to interrupt
// it at any point, to repeat it, or to run it in two tabs at once.

export interface EventPage {
  readonly events: readonly ProgressEvent[];
  readonly cursor: string | null;
  readonly more: boolean;
  readonly restarted: boolean;
}

/**
 * This is the server's side. A write gives false if there is no room, and throws other failures.
 */
export interface Remote {
  addEvents(events: readonly ProgressEvent[]): Promise<boolean>;
  readEvents(cursor: string | undefined): Promise<EventPage>;
  listVersions(): Promise<readonly ListVersion[]>;
  readList(id: string): Promise<OwnList | undefined>;
  saveList(list: OwnList): Promise<boolean>;
  deleteList(id: string): Promise<void>;
}

/** `onChange` is called whenever the local copy has changed. */
export async function exchange(
  database: Database,
  remote: Remote,
  onChange: () => void,
): Promise<void> {
  const wasRoom = await pushEvents(database, remote);
  const restarted = await pullEvents(database, remote, onChange);
  const versions = await dropRemovedLists(database, remote, onChange);
  // Events are pushed again before the lists, so they get the room that deleted lists have freed.
  if (restarted || !wasRoom) {
    await pushEvents(database, remote);
    await pullEvents(database, remote, onChange);
  }
  await syncLists(database, remote, versions, onChange);
}

/** Counts the events and lists that the server is not known to have. */
export async function countUnsynced(database: Database): Promise<number> {
  const [events, lists, synced = []] = await Promise.all([
    database.count('unsynced'),
    database.getAll('lists'),
    database.get('syncedLists', 'all'),
  ]);
  return events + laterThan(lists, synced).length;
}

/** Sends the unsynced events. Says whether the server had room for all of them. */
async function pushEvents(database: Database, remote: Remote): Promise<boolean> {
  for (let after: IDBKeyRange | null = null; ;) {
    const keys = await database.getAllKeys('unsynced', after, MAX_BATCH_EVENTS);
    if (keys.length === 0) return true;
    const { store } = database.transaction('events');
    const events = await Promise.all(keys.map((key) => store.get(key)));
    // The undo of an import may have deleted some of them just now.
    const rest = new Set(events.filter((event) => event !== undefined));
    for (let batch; (batch = takeBatch([...rest])).length > 0;) {
      if (!(await remote.addEvents(batch))) return false;
      for (const event of batch) rest.delete(event);
    }
    after = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

/**
 * Fetches new events. Says whether the server has restarted from the beginning because the cursor
 * was no longer valid. In that case, every local event must be sent again.
 */
async function pullEvents(
  database: Database,
  remote: Remote,
  onChange: () => void,
): Promise<boolean> {
  let restarted = false;
  let added = 0;
  try {
    for (let more = true; more;) {
      const cursor = await database.get('cursor', 'events');
      const page = await remote.readEvents(cursor ?? undefined);
      if (page.events.length === 0 && !page.restarted) break;
      const storedCount = await storePage(database, cursor, page);
      restarted ||= page.restarted;
      added += storedCount ?? 0;
      more = page.more || storedCount === undefined;
    }
  } finally {
    if (added > 0) onChange();
  }
  return restarted;
}

/**
 * Stores a page of events. Returns the number of new ones, or undefined if another tab has moved
 * the cursor first. An event counts as synced only when it has come back from the server, so it is
 * never beyond the cursor. A server that is restored from a backup therefore either has every
 * synced event, or can tell from the cursor that it does not.
 */
function storePage(
  database: Database,
  requestedCursor: string | null | undefined,
  { events, cursor, restarted }: EventPage,
): Promise<number | undefined> {
  return write(database, async (transaction) => {
    if ((await transaction.objectStore('cursor').get('events')) !== requestedCursor)
      return undefined;
    const unsynced = transaction.objectStore('unsynced');
    const lost = restarted ? await transaction.objectStore('events').getAllKeys() : [];
    await Promise.all(lost.map((key) => unsynced.put(true, key)));
    const fresh = await addNew(transaction, events);
    await Promise.all(events.map((event) => unsynced.delete(keyOf(event))));
    await transaction.objectStore('cursor').put(cursor, 'events');
    return fresh.length;
  });
}

/**
 * Deletes the removed lists here and on the server. Gives the versions that the server still has.
 */
async function dropRemovedLists(
  database: Database,
  remote: Remote,
  onChange: () => void,
): Promise<ListVersion[]> {
  const { removals, dropped } = await applyRemovals(database);
  if (dropped > 0) onChange();
  const left: ListVersion[] = [];
  for (const version of await remote.listVersions()) {
    if (isRemoved(removals, version)) await remote.deleteList(version.id);
    else left.push(version);
  }
  return left;
}

async function syncLists(
  database: Database,
  remote: Remote,
  versions: readonly ListVersion[],
  onChange: () => void,
): Promise<void> {
  const synced = [...versions];
  await database.put('syncedLists', synced, 'all');
  if (await keepClashingEdits(database, remote, versions)) onChange();
  const own = await database.getAll('lists');
  for (const { id } of laterThan(own, versions)) {
    const list = await getList(database, id);
    if (!list || !(await remote.saveList(list))) continue;
    await noteListSent(database, list);
    synced.push({ id, changedAt: list.changedAt });
    await database.put('syncedLists', synced, 'all');
  }
  const missing = laterThan(versions, own);
  if (missing.length === 0) return;
  // A list may be missing because it has been deleted here during this exchange.
  const { removals } = await applyRemovals(database);
  for (const { id } of missing.filter((version) => !isRemoved(removals, version))) {
    const list = await remote.readList(id);
    if (list && (await putList(database, list))) onChange();
  }
}

/**
 * If a list was edited both here and on another device, the edit made here becomes a list of its
 * own, so that neither is lost. Says whether there was such a list.
 */
async function keepClashingEdits(
  database: Database,
  remote: Remote,
  versions: readonly ListVersion[],
): Promise<boolean> {
  const times = new Map(versions.map(({ id, changedAt }) => [id, changedAt]));
  let hasClash = false;
  for (const list of await database.getAll('lists')) {
    const theirs = times.get(list.id);
    if (list.editedFrom === undefined || theirs === undefined || theirs <= list.editedFrom)
      continue;
    // Two devices whose clocks are behind give their edits one time, so the contents are compared too.
    const isSent =
      theirs === list.changedAt &&
      isSameList(await getList(database, list.id), await remote.readList(list.id));
    hasClash ||= !isSent;
    await (isSent ? noteListSent(database, list) : setListAside(database, list.id, randomId()));
  }
  return hasClash;
}

function isSameList(one: OwnList | undefined, other: OwnList | undefined): boolean {
  const textOf = (list?: OwnList): string =>
    JSON.stringify([list?.name, list?.words.map(toWordEntry)]);
  return textOf(one) === textOf(other);
}

function laterThan(lists: readonly ListVersion[], others: readonly ListVersion[]): ListVersion[] {
  const times = new Map(others.map(({ id, changedAt }) => [id, changedAt]));
  return lists.filter(({ id, changedAt }) => changedAt > (times.get(id) ?? -Infinity));
}
