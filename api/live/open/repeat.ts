import { Logger } from '@nestjs/common';
import { messageOf } from '../../platform/startup-error';

/** Runs work at an interval, but never twice at once. Only the first of a row of failures is logged. Returns a function that stops it. */
export function repeat(what: string, everyMs: number, work: () => unknown): () => void {
  let isBusy = false;
  let hasFailed = false;
  const run = async (): Promise<void> => {
    if (isBusy) return;
    isBusy = true;
    try {
      await work();
      hasFailed = false;
    } catch (error) {
      if (!hasFailed)
        new Logger('Live').warn(`${what} has failed, and is tried again: ${messageOf(error)}.`);
      hasFailed = true;
    }
    isBusy = false;
  };
  const timer = setInterval(() => void run(), everyMs).unref();
  return (): void => clearInterval(timer);
}
