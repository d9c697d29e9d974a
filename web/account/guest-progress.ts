import { ACTIVITY } from '../../engine/progress/activity';
import { GUEST } from '../client/account';
import { announceChange, withDatabase } from '../client/database';
import { moveGuestDrafts, workDraftsOf } from '../client/drafts';
import { append, write } from '../client/event-store';
import { Failure } from '../client/failure';
import { applyRemovals, putList } from '../client/list-store';
import { allLists, listSummaries, unsavedLists } from '../client/own-lists';
import { pendingOf, removePending } from '../client/pending-events';
import { allEvents, deriveFor } from '../client/progress';
import { guestScoresOf } from '../leaderboard/guest-scores';
import { keepGuestScores } from '../leaderboard/score-claims';
import { guestSlots, moveGuestGames } from './sync/games';
import { offerGuestSettings } from './sync/settings';

/** Enough for a player to tell whether it is theirs. */
export interface GuestProgress {
  readonly minutes: number;
  /** In days since 1970. */
  readonly lastDay: number | undefined;
  readonly listNames: readonly string[];
  /** There is an unfinished game or a draft. */
  readonly hasUnfinished: boolean;
}

export async function findGuestProgress(): Promise<GuestProgress | null> {
  const [[activity], lists] = await Promise.all([deriveFor(GUEST, ACTIVITY), listSummaries(GUEST)]);
  const hasUnfinished = guestSlots().length + workDraftsOf(GUEST).length > 0;
  const hasFinished = activity.size + lists.length + guestScoresOf(GUEST).length > 0;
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
export async function keepGuestProgress(id: string): Promise<void> {
  const [events, lists] = await Promise.all([allEvents(GUEST), allLists(GUEST)]);
  const copied = await withDatabase(async (database) => {
    await append(database, events);
    for (const list of lists) await putList(database, list);
    return applyRemovals(database);
  }, id);
  if (!copied) throw new Failure('no_storage');
  await offerGuestSettings(id);
  await moveGuestGames(id);
  moveGuestDrafts(id);
  keepGuestScores(id);
  removePending(pendingOf(GUEST), GUEST);
  unsavedLists(GUEST).clear();
  const stores = ['events', 'checkpoints', 'lists', 'listWords'] as const;
  await withDatabase(
    (database) =>
      write(database, (all) => Promise.all(stores.map((name) => all.objectStore(name).clear()))),
    GUEST,
  );
  announceChange();
}
