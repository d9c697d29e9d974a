import type { RequestHandler } from 'express';
import { databaseUnavailable } from './api-error';

/** Under the ten seconds after which the page gives up. */
const ANSWER_WITHIN_MS = 8000;

/**
 * Answers 503 rather than wait on a database that hangs. The query is not cancelled, and may yet
 * go through. Not an interceptor: the first of those costs every request an eighth of its time.
 */
export const deadline: RequestHandler = (_request, response, next): void => {
  const timer = setTimeout(() => {
    if (!response.headersSent) next(databaseUnavailable());
  }, ANSWER_WITHIN_MS);
  response.on('close', () => clearTimeout(timer));
  next();
};
