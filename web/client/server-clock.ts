import { client, unwrap } from './api';

// The computer's clock may be wrong, so whatever the server times goes by the server's own clock.

/** A page waits for the answer before it shows a time, so it must not wait long. */
const ANSWER_WITHIN_MS = 2000;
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

/** Asks the server for its time. It never fails. */
export function askServerClock(): Promise<void> {
  asking ??= fetchTime().then((time) => {
    last = { serverAt: time ?? serverNow(), deviceAt: Date.now(), steadyAt: steadyNow() };
    asking = undefined;
  });
  return asking;
}

/** Asks only if the time is not known, and leaves a server that has just been silent alone. */
export async function ensureServerClock(): Promise<void> {
  const isDue =
    !last ||
    hasDrifted(last) ||
    (last.serverAt === undefined && steadyNow() - last.steadyAt > RETRY_MS);
  if (isDue) await askServerClock();
}

async function fetchTime(): Promise<number | undefined> {
  const request = client.GET('/module_c/api/clock', {
    fetch: (sent) => fetch(sent, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }),
  });
  const answer = await unwrap(request).catch(() => undefined);
  // A network's sign-in page may answer anything.
  const time = Date.parse(answer?.now ?? '');
  return Number.isNaN(time) ? undefined : time;
}

function hasDrifted({ deviceAt, steadyAt }: Answer): boolean {
  return Math.abs(Date.now() - deviceAt - (steadyNow() - steadyAt)) > MAX_DRIFT_MS;
}
