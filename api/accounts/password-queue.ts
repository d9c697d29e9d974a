import { HttpStatus } from '@nestjs/common';
import { Semaphore } from 'async-mutex';
import { WaitError } from '../platform/http/api-error';

/** Node has four threads, which scrypt shares with files and compression. */
const threads = new Semaphore(2);
export const MAX_WAITING = 150;
/** A full queue takes several times as long, so it does not run empty while the refused wait. */
const RETRY_SECONDS = 5;

let waiting = 0;

/** Runs work that hashes a password when its turn comes. A full queue refuses it before it begins. */
export async function inPasswordQueue<T>(work: () => Promise<T>): Promise<T> {
  if (waiting >= MAX_WAITING) {
    const message = `Many passwords are waiting to be checked. Try again in ${RETRY_SECONDS} s.`;
    throw new WaitError('busy', message, RETRY_SECONDS, HttpStatus.SERVICE_UNAVAILABLE);
  }
  waiting += 1;
  try {
    return await threads.runExclusive(work);
  } finally {
    waiting -= 1;
  }
}
