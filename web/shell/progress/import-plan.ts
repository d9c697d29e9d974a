import type { Projection } from '../../../engine/progress/event';
import { copiesForImport, undoOfImport } from '../../../engine/progress/imports';
import type { ListVersion } from '../../../engine/progress/list-removals';
import type { OwnList, PlayerProgress } from '../../../formats/progress';
import { chooseEvents, type ImportGuard } from '../../../formats/progress-import';
import { GUEST, owner } from '../../client/account';
import { announceChange, randomId, revision, withDatabase } from '../../client/database';
import { packsOfImport } from '../../client/event-packs';
import { append, write } from '../../client/event-store';
import { Failure } from '../../client/failure';
import {
  type Forecast,
  forecastImport,
  type ImportWatch,
  storeImport,
} from '../../client/import-store';
import { dropLists } from '../../client/list-store';
import {
  allLists,
  deleteList,
  importLists,
  listSummaries,
  unsavedLists,
} from '../../client/own-lists';
import { allEvents, derive } from '../../client/progress';
import { readSlotGame, slotNamesOf } from '../../client/saved-game-store';
import type { Database } from '../../client/stores';
import { uniqueListName } from '../../client/unique-list-name';

/** These are what the games contribute to an import. */
export interface ImportRules {
  readonly projections: readonly Projection<unknown>[];
  readonly guards: readonly ImportGuard[];
}

/** A plan's events and lists are those that the file would add. */
export interface ImportPlan extends PlayerProgress {
  readonly id: string;
  /** This many of the file's events are left out, because they would take something away. */
  readonly leftOut: number;
  /** These are the states of the forecast's projections without the import. */
  readonly statesBefore: readonly unknown[];
  readonly forecast: Forecast;
  readonly file: PlayerProgress;
  readonly madeAt: string;
}

export async function planImport(
  file: PlayerProgress,
  { projections, guards }: ImportRules,
): Promise<ImportPlan> {
  const madeAt = describeMoment();
  const own = { events: await allEvents(), lists: await allLists(), gameIds: idsInSlots() };
  const { added, leftOut } = chooseEvents(file.events, own, guards);
  const id = randomId();
  const copies = copiesForImport(added, id);
  const statesBefore = await derive<unknown[]>(...projections);
  const forecast = await withDatabase((database) => forecastImport(database, copies, projections));
  if (!forecast) throw new Failure('import_not_stored');
  const lists = newLists(file.lists, own.lists);
  return { id, events: added, lists, leftOut, statesBefore, forecast, file, madeAt };
}

/** Gives the plan as it is now, because another tab or device may have brought something since it was made. */
export async function updatePlan(plan: ImportPlan, rules: ImportRules): Promise<ImportPlan> {
  return plan.madeAt === describeMoment() ? plan : planImport(plan.file, rules);
}

export function haveSameEffect(a: ImportPlan, b: ImportPlan): boolean {
  return (
    a.forecast.basis === b.forecast.basis &&
    a.events.length === b.events.length &&
    a.lists.length === b.lists.length
  );
}

function describeMoment(): string {
  return JSON.stringify([revision.peek(), idsInSlots()]);
}

/** This records what an import has added, which is all that its undo needs. */
export interface AppliedImport {
  readonly id: string;
  readonly lists: readonly ListVersion[];
}

/** Gives undefined if it is cancelled. It then stores nothing, as when the browser's storage refuses it. */
export async function applyImport(
  { id, forecast, lists }: ImportPlan,
  watch?: ImportWatch,
): Promise<AppliedImport | undefined> {
  const who = owner.peek();
  const outcome = await withDatabase((database) => storeImport(database, forecast, watch));
  if (!outcome) throw new Failure('import_not_stored');
  // The lists must not go to the next player.
  if (outcome === 'cancelled' || owner.peek() !== who) return undefined;
  announceChange();
  await importLists(lists);
  const listIds = new Set(lists.map((list) => list.id));
  return { id, lists: (await listSummaries()).filter((list) => listIds.has(list.id)) };
}

/**
 * A guest's import is simply deleted. An account's other devices have to be told by events. A list
 * that has been edited since is kept, and the result counts those.
 */
export async function undoImport({ id, lists }: AppliedImport): Promise<number> {
  const isGuest = owner.peek() === GUEST;
  const isAsImported = (list: ListVersion): boolean =>
    lists.some((imported) => imported.id === list.id && imported.changedAt === list.changedAt);
  const present = (await listSummaries()).filter((list) =>
    lists.some((imported) => imported.id === list.id),
  );
  const unedited = present.filter(isAsImported);
  // The deletions are recorded first, or a sync would fetch the lists again.
  if (!isGuest) await Promise.all(unedited.map(deleteList));
  const dropped = await withDatabase(async (database) => {
    if (!isGuest) await append(database, [undoOfImport(id)]);
    await deleteCopies(database, id);
    return dropLists(database, isAsImported);
  });
  if (dropped === undefined) throw new Failure('import_not_undone');
  for (const list of unedited) unsavedLists().delete(list.id);
  announceChange();
  return present.length - unedited.length;
}

function deleteCopies(database: Database, importId: string): Promise<void> {
  const copies = IDBKeyRange.bound([importId, 1], [importId, Infinity]);
  return write(database, async (transaction) => {
    await transaction.objectStore('events').delete(copies);
    await transaction.objectStore('checkpoints').clear();
    if (transaction.objectStoreNames.contains('unsynced'))
      await transaction.objectStore('unsynced').delete(copies);
    else await transaction.objectStore('packs').delete(packsOfImport(importId));
  });
}

/**
 * Gives the lists to add. An imported list never replaces one of the player's: if it differs, it is
 * added as a separate list. In an account it always gets a new id, so that an undo cannot delete
 * the original on another device.
 */
function newLists(given: readonly OwnList[], own: readonly OwnList[]): OwnList[] {
  const ownIds = new Set(own.map(({ id }) => id));
  const ownNames = own.map(({ name }) => name);
  const ownTexts = own.map((list) => ({ ...list, text: JSON.stringify(list.words) }));
  const isOwned = ({ id, name, words }: OwnList): boolean => {
    const text = JSON.stringify(words);
    const isRelated = (list: OwnList): boolean => list.id === id || list.name.startsWith(name);
    return ownTexts.some((list) => list.text === text && isRelated(list));
  };
  return given
    .filter((list) => !isOwned(list))
    .map((list) => ({
      ...list,
      id: owner.peek() !== GUEST || ownIds.has(list.id) ? randomId() : list.id,
      name: uniqueListName(list.name, ownNames),
    }));
}

function idsInSlots(): string[] {
  const who = owner.peek();
  return slotNamesOf(who).flatMap((slot) => readSlotGame(slot, who)?.id ?? []);
}
