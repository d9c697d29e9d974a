import { HttpStatus } from '@nestjs/common';
import { json, raw, type RequestHandler } from 'express';
import { isRecord, MAX_BODY_DEPTH, nestsDeeperThan } from '../../../formats/json';
import { ApiError, payloadTooLarge } from './api-error';

const DEFAULT_MAX_KB = 16;

/**
 * Parses a JSON body, and refuses with the cause what validation should never have to see. Mount
 * one with a higher limit ahead of the general one: a body is read only once.
 */
export function jsonBody(maxKb = DEFAULT_MAX_KB): RequestHandler {
  const parse = limited(json({ limit: maxKb * 1024, strict: false }), maxKb);
  return (request, response, next): void => {
    const isJson = request.is('json');
    const isEmpty = isJson === null || request.headers['content-length'] === '0';
    if (isEmpty || request.body !== undefined) next();
    else {
      parse(request, response, (error?: unknown) => {
        if (error) next(error);
        else if (isJson) next(checkShape(request.body));
        else next(invalidBody('must be JSON, sent with Content-Type: application/json'));
      });
    }
  };
}

/** Takes a body of any type as its bytes. */
export function fileBody(maxKb: number): RequestHandler {
  return limited(raw({ limit: maxKb * 1024, type: (): boolean => true }), maxKb);
}

export function invalidBody(cause: string): ApiError {
  return new ApiError(HttpStatus.BAD_REQUEST, 'invalid_body', `The body ${cause}.`);
}

/** A parser answers only once a body has ended, which one of no stated length may never do. */
function limited(parse: RequestHandler, maxKb: number): RequestHandler {
  const maxBytes = maxKb * 1024;
  const limit = maxKb < 1024 ? `${maxKb} kB` : `${maxKb / 1024} MB`;
  const tooLarge = (): ApiError => payloadTooLarge(`The body is larger than ${limit}.`);

  return (request, response, next): void => {
    if (Number(request.headers['content-length']) > maxBytes) {
      next(tooLarge());
      return;
    }
    let bytes = 0;
    const count = (chunk: Buffer): void => {
      if (bytes <= maxBytes && (bytes += chunk.length) > maxBytes) next(tooLarge());
    };
    request.on('data', count);
    const finish = (error?: unknown): void => {
      request.off('data', count);
      if (bytes > maxBytes) return;
      const { type, message } = (error ?? {}) as { type?: string; message: string };
      if (type === 'entity.too.large') next(tooLarge());
      else if (type === 'entity.parse.failed') next(invalidBody(`is not valid JSON (${message})`));
      else next(error);
    };
    void parse(request, response, finish);
  };
}

function checkShape(body: unknown): ApiError | undefined {
  if (!isRecord(body)) return invalidBody('must be a JSON object');
  // The transformer and the validator recurse, and would run out of stack.
  return nestsDeeperThan(body, MAX_BODY_DEPTH)
    ? invalidBody(`is nested more than ${MAX_BODY_DEPTH} deep`)
    : undefined;
}
