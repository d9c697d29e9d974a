import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 60_000;
const PAUSE_MS = 100;

/** Repeats `check` until it stops throwing. Use it for an outcome that no event announces. */
export async function eventually(check: () => unknown) {
  const end = performance.now() + TIMEOUT_MS;
  while (performance.now() < end) {
    try {
      return await check();
    } catch {
      await sleep(PAUSE_MS);
    }
  }
  return check();
}
