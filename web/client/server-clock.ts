import { client, unwrap } from './api';

// The computer's clock may be wrong, so whatever the server times goes by the server's own clock.

/** A page that can do without the server's time waits only this long for it. */
const BRIEF_WAIT_MS = 2000;
const RETRY_MS = 30_000;
/** If the computer's two clocks drift further apart than this, it has slept or its clock was set. */
const MAX_DRIFT_MS = 2000;

interface Answer {
  /** It is undefined if the server gave none. */
  readonly serverAt: number | undefined;
  readonly deviceAt: number;
  readonly steadyAt: number;
}

let last: Answer | undefined;
let asking: Promise<void> | undefined;

/** Whole milliseconds since the page was loaded. Nobody can set it, but it may stop in sleep. */
export function steadyNow(): number {
  return Math.round(performance.now());
}

/** The server's time. It is undefined until it has been heard, and again after a sleep. */
export function serverNow(): number | undefined {
  if (last?.serverAt === undefined || hasDrifted(last)) return undefined;
  return last.serverAt + steadyNow() - last.steadyAt;
}

/** Asks the server for its time, and waits briefly. An answer that comes later still counts. */
export function askServerClock(): Promise<void> {
  const timeIsUp = new Promise<void>((resolve) => setTimeout(resolve, BRIEF_WAIT_MS));
  return Promise.race([waitForAnswer(), timeIsUp]);
}

function waitForAnswer(): Promise<void> {
  asking ??= fetchTime().then((time) => {
    last = { serverAt: time ?? serverNow(), deviceAt: Date.now(), steadyAt: steadyNow() };
    asking = undefined;
  });
  return asking;
}

/**
 * Asks only if the time is not known, and leaves a server that has just been silent alone. It waits
 * as long as any request does, so that a slow server is not taken for none.
 */
export async function ensureServerClock(): Promise<void> {
  const isDue =
    !last ||
    hasDrifted(last) ||
    (last.serverAt === undefined && steadyNow() - last.steadyAt > RETRY_MS);
  if (isDue) await waitForAnswer();
}

async function fetchTime(): Promise<number | undefined> {
  const answer = await unwrap(client.GET('/module_c/api/clock')).catch(() => undefined);
  // A network's sign-in page may answer anything.
  const time = Date.parse(answer?.now ?? '');
  return Number.isNaN(time) ? undefined : time;
}

function hasDrifted({ deviceAt, steadyAt }: Answer): boolean {
  return Math.abs(Date.now() - deviceAt - (steadyNow() - steadyAt)) > MAX_DRIFT_MS;
}
