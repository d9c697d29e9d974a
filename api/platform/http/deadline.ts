import type { Request, Response } from 'express';
import { databaseUnavailable } from './api-error';

/** This is under the ten seconds after which the page gives up. */
export const USUAL_SECONDS = 8;
/** A route that hashes a password or runs a job has this long. The page waits a little longer. */
export const SLOW_SECONDS = 110;

/**
 * Answers 503 rather than wait on a database that hangs. The query is not cancelled, and may yet
 * go through.
 */
export function startDeadline(request: Request, response: Response, seconds: number): void {
  if (response.closed) return;
  const timer = setTimeout(() => {
    if (!response.headersSent) request.next?.(databaseUnavailable());
  }, seconds * 1000);
  response.on('close', () => clearTimeout(timer));
}
