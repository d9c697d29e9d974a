import { HttpStatus } from '@nestjs/common';
import { json, type RequestHandler } from 'express';
import { isContainer, isRecord } from '../../../formats/json';
import { ApiError, payloadTooLarge } from './api-error';

const DEFAULT_MAX_KB = 16;
const MAX_BODY_DEPTH = 16;

/**
 * Parses a JSON body, and refuses with the cause what validation should never have to see. Mount
 * one with a higher limit ahead of the general one: a body is read only once.
 */
export function jsonBody(maxKb = DEFAULT_MAX_KB): RequestHandler {
  const maxBytes = maxKb * 1024;
  const parse = json({ limit: maxBytes, strict: false });
  const tooLarge = (): ApiError => payloadTooLarge(`The body is larger than ${maxKb} kB.`);

  return (request, response, next): void => {
    const length = request.headers['content-length'];
    const isJson = request.is('json');
    if (isJson === null || length === '0' || request.body !== undefined) next();
    else if (Number(length) > maxBytes) next(tooLarge());
    else if (!isJson) next(invalidBody('must be JSON, sent with Content-Type: application/json'));
    else {
      // The parser answers only once a body has ended, which one of no stated length may never do.
      let bytes = 0;
      request.on('data', (chunk: Buffer) => {
        if (bytes <= maxBytes && (bytes += chunk.length) > maxBytes) next(tooLarge());
      });
      parse(request, response, (error?: Error & { type?: string }) => {
        if (bytes > maxBytes) return;
        if (!error) next(checkShape(request.body));
        else if (error.type === 'entity.too.large') next(tooLarge());
        else if (error.type !== 'entity.parse.failed') next(error);
        else next(invalidBody(`is not valid JSON (${error.message})`));
      });
    }
  };
}

function checkShape(body: unknown): ApiError | undefined {
  if (!isRecord(body)) return invalidBody('must be a JSON object');
  // The transformer and the validator recurse, and would run out of stack.
  return nestsDeeperThan(body, MAX_BODY_DEPTH)
    ? invalidBody(`is nested more than ${MAX_BODY_DEPTH} deep`)
    : undefined;
}

function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (!isContainer(value)) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}

function invalidBody(cause: string): ApiError {
  return new ApiError(HttpStatus.BAD_REQUEST, 'invalid_body', `The body ${cause}.`);
}
