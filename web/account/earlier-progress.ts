import { ACTIVITY } from '../../engine/progress/activity';
import { GUEST, type Owner } from '../client/account';
import { announceChange, withDatabase } from '../client/database';
import { moveDrafts, workDraftsOf } from '../client/drafts';
import { append, write } from '../client/event-store';
import { Failure } from '../client/failure';
import { applyRemovals, putList } from '../client/list-store';
import { allLists, listSummaries, unsavedLists } from '../client/own-lists';
import { pendingEventsOf, removePending } from '../client/pending-events';
import { allEvents, deriveFor } from '../client/progress';
import { guestScoresOf } from '../leaderboard/guest-scores';
import { moveGuestScores } from '../leaderboard/score-claims';
import { eraseCopy } from './sync/copies';
import { filledSlotsOf, moveGames } from './sync/games';
import { offerGuestSettings } from './sync/settings';

// A player may have made progress in this browser before they had their account, either as a guest
// or in an account that the server has lost. This module finds that progress and moves it.

/** This summary lets a player tell whether the progress is theirs. */
export interface EarlierProgress {
  readonly minutes: number;
  /** This is the last day of play, in days since 1970. */
  readonly lastDay: number | undefined;
  readonly listNames: readonly string[];
  /** This is true if there is an unfinished game or a draft. */
  readonly hasUnfinished: boolean;
}

export async function findProgressOf(from: Owner): Promise<EarlierProgress | null> {
  const [[activity], lists] = await Promise.all([deriveFor(from, ACTIVITY), listSummaries(from)]);
  const hasUnfinished = filledSlotsOf(from).length + workDraftsOf(from).length > 0;
  const hasFinished = activity.size + lists.length + guestScoresOf(from).length > 0;
  if (!hasFinished && !hasUnfinished) return null;
  const seconds = [...activity.values()].reduce((sum, more) => sum + more, 0);
  return {
    minutes: Math.ceil(seconds / 60),
    lastDay: [...activity.keys()].sort((a, b) => a - b).at(-1),
    listNames: lists.map(({ name }) => name),
    hasUnfinished,
  };
}

/**
 * Moves the progress into an account. It is copied before it is erased, so an interrupted move can
 * be repeated.
 */
export async function moveProgress(from: Owner, id: string): Promise<void> {
  const [events, lists] = await Promise.all([allEvents(from), allLists(from)]);
  const copied = await withDatabase(async (database) => {
    await append(database, events);
    for (const list of lists) await putList(database, list);
    return applyRemovals(database);
  }, id);
  if (!copied) throw new Failure('no_storage');
  if (from === GUEST) await offerGuestSettings(id);
  await moveGames(from, id);
  moveDrafts(from, id);
  moveGuestScores(from, id);
  await (from === GUEST ? eraseGuestProgress() : eraseCopy(from));
  announceChange();
}

async function eraseGuestProgress(): Promise<void> {
  removePending(pendingEventsOf(GUEST), GUEST);
  unsavedLists(GUEST).clear();
  const stores = ['events', 'packs', 'checkpoints', 'lists', 'listWords'] as const;
  await withDatabase(
    (database) =>
      write(database, (transaction) =>
        Promise.all(stores.map((name) => transaction.objectStore(name).clear())),
      ),
    GUEST,
  );
}
