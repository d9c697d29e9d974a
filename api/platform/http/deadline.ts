import type { RequestHandler } from 'express';
import { databaseUnavailable } from './api-error';

/** Under the ten seconds after which the page gives up. */
const USUAL_SECONDS = 8;
/** For a route that hashes a password, or takes a large body. The page waits a little longer. */
export const SLOW_SECONDS = 110;

/**
 * Answers 503 rather than wait on a database that hangs. The query is not cancelled, and may yet
 * go through. Of two, the first holds. Not an interceptor: the first of those costs every request
 * an eighth of its time.
 */
export function deadline(seconds = USUAL_SECONDS): RequestHandler {
  return (_request, response, next): void => {
    if (!response.locals.hasDeadline) {
      response.locals.hasDeadline = true;
      const timer = setTimeout(() => {
        if (!response.headersSent) next(databaseUnavailable());
      }, seconds * 1000);
      response.on('close', () => clearTimeout(timer));
    }
    next();
  };
}
