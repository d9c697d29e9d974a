import { client, unwrap } from '../../client/api';

/** A server that gave no answer is asked again after this long. */
const RETRY_MS = 30_000;

/**
 * Calls back when a Daily's hand-in has closed, until `signal` aborts. It goes by the server's
 * clock, since this computer's may be wrong.
 */
export function watchClosing(day: string, signal: AbortSignal, onClosed: () => void): void {
  let timer: number | undefined;
  const ask = async (): Promise<void> => {
    const openDays = await unwrap(client.GET('/module_c/api/dailies')).catch(() => undefined);
    clearTimeout(timer);
    if (signal.aborted) return;
    // A network's sign-in page may answer anything.
    if (!Array.isArray(openDays)) {
      timer = window.setTimeout(check, RETRY_MS);
      return;
    }
    const open = openDays.find((one) => one.day === day);
    if (open) timer = window.setTimeout(check, (open.secondsLeft + 1) * 1000);
    else onClosed();
  };
  const check = (): void => void ask();

  // Timers stand still while a computer sleeps.
  document.addEventListener('visibilitychange', check, { signal });
  window.addEventListener('online', check, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  check();
}
