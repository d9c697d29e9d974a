import type { RequestHandler, Response } from 'express';
import type { Log } from '../log';

const faults = new WeakMap<Response, unknown>();

/** Has the cause of a failure printed with the request that met it. */
export function noteFault(response: Response, thrown: unknown): void {
  faults.set(response, thrown);
}

/**
 * A line for each request, with no header or body: they hold user data. pino-http does the same,
 * but its logger for each request took a sixth of a busy server's time.
 */
export function accessLog({ lines }: Log): RequestHandler {
  return ({ method, originalUrl: url }, response, next): void => {
    const start = performance.now();
    response.on('close', () => {
      const { statusCode, writableFinished } = response;
      const responseTime = Math.round(performance.now() - start);
      const line = { req: { method, url }, res: { statusCode }, responseTime };
      const err = faults.get(response);
      if (err !== undefined) lines.error({ ...line, err }, 'request failed');
      else lines.info(line, writableFinished ? 'request completed' : 'request aborted');
    });
    next();
  };
}
