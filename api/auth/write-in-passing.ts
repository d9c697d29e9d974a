import { setTimeout as sleep } from 'node:timers/promises';

const MAX_WAIT_MS = 50;

/**
 * For a note that a request makes on the side, and that the next request would make again. A locked
 * database or a full disk then neither holds up a read nor fails it.
 */
export async function writeInPassing(write: Promise<unknown>): Promise<void> {
  await Promise.race([write.catch(() => undefined), sleep(MAX_WAIT_MS)]);
}
