import { MINUTE_MS } from '../../engine/core/time';
import { account, noteOpen, owner } from '../client/account';
import { fetchStatus, resumeSession } from './api';

// A session that is not remembered lasts while a page of it is open. Each page notes that in the
// browser's storage, for the next load, and tells the server.

/** A background tab's timers may run only once a minute, which is still often enough. */
const BEAT_MS = MINUTE_MS;

/**
 * It is kept in memory alone. With it, a page that stayed open while it was offline or asleep takes
 * its session up again, and a page that a browser has restored cannot.
 */
let resumeKey: string | null = null;
/** The page has been left, and may be in the browser's cache. */
let isLeft = false;

/** Says whether the server still has this account signed in here. It fails if the server is away. */
export async function confirmSession(id: string): Promise<boolean> {
  let status = await fetchStatus();
  if (!status.account && resumeKey) status = await resumeSession(resumeKey);
  if (status.account?.id !== id) return false;
  if (!isLeft) resumeKey = status.resumeKey;
  return true;
}

/** `onEnded` is called when the server has ended the session. */
export function startPresence(onEnded: () => void): void {
  const ask = (id: string): void => {
    confirmSession(id).then(
      (isLive) => isLive || onEnded(),
      () => undefined,
    );
  };
  const beat = (): void => {
    const player = account.peek();
    if (!player || player.remember || isLeft) return;
    noteOpen(player);
    ask(player.id);
  };
  owner.subscribe(() => {
    resumeKey = null;
    const player = account.peek();
    // A remembered session is asked about once, which gives its cookie the copy for this port.
    if (player?.remember) ask(player.id);
    else beat();
  });
  setInterval(beat, BEAT_MS);
  window.addEventListener('online', beat);
  document.addEventListener('visibilitychange', beat);
  window.addEventListener('pagehide', () => {
    beat();
    isLeft = true;
    resumeKey = null;
  });
  window.addEventListener('pageshow', ({ persisted }) => {
    isLeft = false;
    if (persisted) beat();
  });
}
