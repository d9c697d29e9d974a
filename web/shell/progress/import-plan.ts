import type { ProgressEvent } from '../../../engine/progress/event';
import { isGamePosition } from '../../../engine/progress/saved-games';
import type { Belongings, OwnList } from '../../../formats/progress';
import { chooseEvents, type ImportGuard } from '../../../formats/progress-import';
import { GUEST, owner } from '../../client/account';
import { announceChange, randomId, withDatabase } from '../../client/database';
import { keyOf, write } from '../../client/event-store';
import { Failure } from '../../client/failure';
import { dropLists } from '../../client/list-store';
import { allLists, importLists, unsavedLists } from '../../client/own-lists';
import { addEvents, allEvents } from '../../client/progress';
import { readSlotText, slotNamesOf } from '../../client/saved-game-store';
import { freeName } from '../../lists/free-name';

/** Its events and lists are those that the file adds. */
export interface ImportPlan extends Belongings {
  /** The events that the player has now. */
  readonly ownEvents: readonly ProgressEvent[];
  /** How many of the file's events would take something away, and so are not taken. */
  readonly leftOut: number;
}

export async function planImport(
  file: Belongings,
  guards: readonly ImportGuard[],
): Promise<ImportPlan> {
  const own = { events: await allEvents(), lists: await allLists(), gameIds: idsInSlots() };
  const { added, leftOut } = chooseEvents(file.events, own, guards);
  return { events: added, lists: newLists(file.lists, own.lists), ownEvents: own.events, leftOut };
}

/** It gives false, and stores nothing, if the browser's storage refuses the events. */
export async function applyImport({ events, lists }: Belongings): Promise<boolean> {
  if ((await addEvents(events)) === undefined) return false;
  await importLists(lists);
  return true;
}

/** Only a guest's import can be undone. An account's events have gone to its other devices. */
export async function undoGuestImport({ events, lists }: Belongings): Promise<void> {
  const listIds = new Set(lists.map(({ id }) => id));
  const dropped = await withDatabase(async (database) => {
    await write(database, async (all) => {
      await Promise.all(events.map((event) => all.objectStore('events').delete(keyOf(event))));
      await all.objectStore('checkpoints').clear();
    });
    return dropLists(database, ({ id }) => listIds.has(id));
  }, GUEST);
  if (dropped === undefined) throw new Failure('import_not_undone');
  for (const id of listIds) unsavedLists(GUEST).delete(id);
  announceChange();
}

/** A list never replaces one of the player's. If it differs from that, it comes beside it. */
function newLists(given: readonly OwnList[], own: readonly OwnList[]): OwnList[] {
  const ownIds = new Set(own.map(({ id }) => id));
  const ownNames = own.map(({ name }) => name);
  const ownWords = new Set(own.map(({ words }) => JSON.stringify(words)));
  return given
    .filter(({ id, words }) => !ownIds.has(id) || !ownWords.has(JSON.stringify(words)))
    .map((list) => ({
      ...list,
      id: ownIds.has(list.id) ? randomId() : list.id,
      name: freeName(list.name, ownNames),
    }));
}

function idsInSlots(): string[] {
  const who = owner.peek();
  return slotNamesOf(who).flatMap((slot) => {
    try {
      const game: unknown = JSON.parse(readSlotText(slot, who) ?? '');
      return isGamePosition(game) ? game.id : [];
    } catch {
      return [];
    }
  });
}
