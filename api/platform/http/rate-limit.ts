import { HttpStatus } from '@nestjs/common';
import type { Request, RequestHandler } from 'express';
import { type AugmentedRequest, rateLimit } from 'express-rate-limit';
import { ApiError } from './api-error';

const WINDOW_MS = 60_000;

// A school shares one address. Sixty players who each begin and end a run every 3 s, which is as
// fast as the page allows, make 2,400 writes and 3,600 reads a minute.
const WRITES_PER_MINUTE = 3000;
const READS_PER_MINUTE = 6000;

/** Counts each address's requests, in this instance alone, before their bodies are read. */
export function rateLimits(): RequestHandler {
  const reads = limit('reads', READS_PER_MINUTE);
  const writes = limit('writes', WRITES_PER_MINUTE);
  return (request, response, next): unknown =>
    (request.method === 'GET' || request.method === 'HEAD' ? reads : writes)(
      request,
      response,
      next,
    );
}

function limit(kind: string, perMinute: number): RequestHandler {
  return rateLimit({
    windowMs: WINDOW_MS,
    limit: perMinute,
    legacyHeaders: false,
    // Or busy players could have a proxy take a healthy instance for a dead one.
    skip: ({ path }): boolean => path === '/health',
    // Its checks print to the console when any client sends a forwarding header.
    validate: false,
    handler: (request, response, next): void => {
      const seconds = secondsLeft(request);
      const message = `This address has made over ${perMinute} ${kind} in a minute. Try again in ${seconds} s.`;
      response.setHeader('Retry-After', seconds);
      next(new ApiError(HttpStatus.TOO_MANY_REQUESTS, 'too_many_requests', message));
    },
  });
}

function secondsLeft(request: Request): number {
  const { resetTime } = (request as AugmentedRequest).rateLimit!;
  // eslint-disable-next-line no-restricted-properties -- the library counts by the system's time
  return Math.max(1, Math.ceil((resetTime!.getTime() - Date.now()) / 1000));
}
