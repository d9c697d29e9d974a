import { HttpStatus } from '@nestjs/common';
import { json, type RequestHandler } from 'express';
import { ApiError } from './api-error';

const MAX_BODY_KB = 16;
const MAX_BODY_DEPTH = 16;

/** Parses a JSON body, and refuses with the cause what validation should never have to see. */
export function jsonBody(): RequestHandler {
  const parse = json({ limit: `${MAX_BODY_KB}kb`, strict: false });
  return (request, response, next): void => {
    if (request.is('json') === false && request.headers['content-length'] !== '0') {
      next(invalidBody('must be JSON, sent with Content-Type: application/json'));
      return;
    }
    parse(request, response, (error?: unknown) => {
      next(error ? explain(error) : checkShape(request.body));
    });
  };
}

function explain(error: unknown): unknown {
  const { type, message } = error as Error & { type?: string };
  if (type === 'entity.too.large') {
    const tooLarge = `The body is larger than ${MAX_BODY_KB} kB.`;
    return new ApiError(HttpStatus.PAYLOAD_TOO_LARGE, 'payload_too_large', tooLarge);
  }
  return type === 'entity.parse.failed' ? invalidBody(`is not valid JSON (${message})`) : error;
}

function checkShape(body: unknown): ApiError | undefined {
  if (body === undefined) return undefined;
  if (!isContainer(body) || Array.isArray(body)) return invalidBody('must be a JSON object');
  // The transformer and the validator recurse, and would run out of stack.
  return nestsDeeperThan(body, MAX_BODY_DEPTH)
    ? invalidBody(`is nested more than ${MAX_BODY_DEPTH} deep`)
    : undefined;
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (!isContainer(value)) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}

function invalidBody(cause: string): ApiError {
  return new ApiError(HttpStatus.BAD_REQUEST, 'invalid_body', `The body ${cause}.`);
}
