import { ACTIVITY } from '../../engine/progress/activity';
import { GUEST, type Owner } from '../client/account';
import { announceChange, withDatabase } from '../client/database';
import { moveDrafts, workDraftsOf } from '../client/drafts';
import { append, write } from '../client/event-store';
import { Failure } from '../client/failure';
import { applyRemovals, putList } from '../client/list-store';
import { allLists, listSummaries, unsavedLists } from '../client/own-lists';
import { pendingOf, removePending } from '../client/pending-events';
import { allEvents, deriveFor } from '../client/progress';
import { guestScoresOf } from '../leaderboard/guest-scores';
import { moveGuestScores } from '../leaderboard/score-claims';
import { eraseCopy } from './sync/copies';
import { filledSlotsOf, moveGames } from './sync/games';
import { offerGuestSettings } from './sync/settings';

// Progress that a player may have made in this browser before their account: as its guest, or in an
// account that the server has lost.

/** Enough for a player to tell whether it is theirs. */
export interface EarlierProgress {
  readonly minutes: number;
  /** In days since 1970. */
  readonly lastDay: number | undefined;
  readonly listNames: readonly string[];
  /** There is an unfinished game or a draft. */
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

/** Moves it into the account. It is copied first, so if this is cut short it can be done again. */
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
  removePending(pendingOf(GUEST), GUEST);
  unsavedLists(GUEST).clear();
  const stores = ['events', 'checkpoints', 'lists', 'listWords'] as const;
  await withDatabase(
    (database) =>
      write(database, (all) => Promise.all(stores.map((name) => all.objectStore(name).clear()))),
    GUEST,
  );
}
