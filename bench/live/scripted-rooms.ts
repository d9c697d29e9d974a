import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../engine/core/tick';
import { type LiveClient, seatName, takeSeat } from './client';
import { type Script, writeScript } from './script';

export interface ScriptedSeat extends LiveClient {
  readonly seatId: number;
  readonly script: Script;
}

export async function seatPlayers(
  url: string,
  code: string,
  count: number,
  nameOf = seatName,
): Promise<(LiveClient & { seatId: number })[]> {
  const seats = [];
  while (seats.length < count) seats.push(await takeSeat(url, code, nameOf(seats.length)));
  return seats;
}

/** The round must have been started, and paused. */
export async function addScripts(
  seats: readonly (LiveClient & { seatId: number })[],
  round: number,
  wpmOf: (place: number) => number,
): Promise<ScriptedSeat[]> {
  const scripted = [];
  for (const [place, seat] of seats.entries()) {
    const { setup } = await seat.ask('resume', { round });
    scripted.push({ ...seat, script: writeScript(setup, wpmOf(place), seat.seatId) });
    await setImmediate();
  }
  return scripted;
}

/** Sends each message at its tick. `startMs` is by `performance.now`. */
export async function playScript(
  { ask, script }: Pick<ScriptedSeat, 'ask' | 'script'>,
  round: number,
  startMs: number,
  { onHit, signal }: { onHit?: (hits: number) => void; signal?: AbortSignal } = {},
): Promise<void> {
  let sentHits = 0;
  for (const { inputs, hits } of script.messages) {
    await sleep(Math.max(0, startMs + (1000 * inputs.tick) / TICKS_PER_SECOND - performance.now()));
    if (signal?.aborted) return;
    if (hits > sentHits) onHit?.((sentHits = hits));
    await ask('play', { round, ...inputs });
  }
}
