import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const PAUSE_MS = 100;

/** For an outcome that nothing announces: repeats `check` until it stops throwing. */
export async function eventually(check: () => Promise<unknown>) {
  for (const end = performance.now() + PATIENCE_MS; performance.now() < end;) {
    try {
      return await check();
    } catch {
      await sleep(PAUSE_MS);
    }
  }
  return check();
}
