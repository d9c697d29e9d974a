import { DATE_EVENT, SCHOOL_TESTS, type SchoolTests } from '../engine/memory/school-tests';
import { WORD_MEMORY, type WordMemory } from '../engine/memory/word-memory';
import {
  compareEvents,
  eventName,
  type ProgressEvent,
  type Projection,
} from '../engine/progress/event';
import { resolveImports } from '../engine/progress/imports';
import { isRemoved, LIST_REMOVALS } from '../engine/progress/list-removals';
import { SETTINGS_CHANGED } from '../engine/progress/preferences';
import { applyEvents } from '../engine/progress/repeats';
import {
  GAME_CLOSED,
  GAME_SAVED,
  isGamePosition,
  SAVED_GAMES,
} from '../engine/progress/saved-games';
import { isWordOutcomes } from '../engine/progress/word-outcomes';
import { wordKey } from '../engine/words/normalise';
import type { PlayerProgress } from './progress';

// The import of a progress file only adds. It leaves out each event of the file that would delete
// or reset something that the player has now.

/** A guard says which events would remove something from a projection's state. */
export interface ImportGuard<State = unknown> {
  readonly projection: Projection<State>;
  takesAway(state: State, event: ProgressEvent): boolean;
}

/** This is the progress that the player has now. Its events are sorted. */
export interface CurrentProgress extends PlayerProgress {
  /** These are the ids of this browser's unfinished games, which may have no events yet. */
  readonly gameIds: readonly string[];
}

export interface ChosenEvents {
  /** The added events are sorted. */
  readonly added: readonly ProgressEvent[];
  /** This counts the new events that are not imported. */
  readonly leftOut: number;
}

const WORDS_GUARD: ImportGuard<WordMemory> = {
  projection: WORD_MEMORY,
  takesAway: (memory, { words }): boolean =>
    isWordOutcomes(words) &&
    (words.forgotten ?? []).some((word) => memory.words.has(wordKey(word))),
};

const DATES_GUARD: ImportGuard<SchoolTests> = {
  projection: SCHOOL_TESTS,
  takesAway: ({ days }, { type, source }): boolean =>
    type === DATE_EVENT.type && typeof source === 'string' && days.has(source),
};

/**
 * Chooses which of a file's events to import. A player who has no progress gets all of them.
 * `gameGuards` protect the projections that belong to single games.
 */
export function chooseEvents(
  given: readonly ProgressEvent[],
  own: CurrentProgress,
  gameGuards: readonly ImportGuard[],
): ChosenEvents {
  const byName = new Map(resolveImports(given).map((event) => [eventName(event), event]));
  for (const event of own.events) byName.delete(eventName(event));
  const newEvents = [...byName.values()];

  const gameIds = unfinishedGames(own);
  const hasAnything = own.events.length + own.lists.length + gameIds.size > 0;
  let added: readonly ProgressEvent[] = newEvents.filter(
    (event) =>
      !deletesList(event, own) &&
      !changesGame(event, gameIds) &&
      !(hasAnything && event.type === SETTINGS_CHANGED.type),
  );
  for (const guard of [WORDS_GUARD, DATES_GUARD, ...gameGuards])
    added = applyGuard(guard, added, own.events);
  return { added, leftOut: newEvents.length - added.length };
}

/**
 * Leaves out each event that would remove something that the player had before it and still has.
 */
function applyGuard(
  guard: ImportGuard,
  events: readonly ProgressEvent[],
  own: readonly ProgressEvent[],
): readonly ProgressEvent[] {
  if (own.length === 0) return events;
  const { projection } = guard;
  const present = applyEvents(projection, own);
  const past = projection.empty();
  let next = 0;
  return events.filter((event) => {
    while (next < own.length && compareEvents(own[next]!, event) < 0) {
      projection.apply(past, own[next++]!);
    }
    return !(guard.takesAway(past, event) && guard.takesAway(present, event));
  });
}

function deletesList(event: ProgressEvent, { lists }: CurrentProgress): boolean {
  if (lists.length === 0) return false;
  const removals = applyEvents(LIST_REMOVALS, [event]);
  return removals.size > 0 && lists.some((list) => isRemoved(removals, list));
}

function unfinishedGames({ events, gameIds }: CurrentProgress): Set<unknown> {
  const slots = [...applyEvents(SAVED_GAMES, events).open.values()];
  return new Set([...gameIds, ...slots.flatMap((games) => [...games.keys()])]);
}

function changesGame({ type, id, game }: ProgressEvent, gameIds: ReadonlySet<unknown>): boolean {
  if (type === GAME_CLOSED.type) return gameIds.has(id);
  return type === GAME_SAVED.type && isGamePosition(game) && gameIds.has(game.id);
}
