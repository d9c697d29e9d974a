import { codeOf } from '../startup-error';

const CONNECTION_FAULTS = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'EHOSTUNREACH',
  'ENOTFOUND',
  'EPIPE',
  'ETIMEDOUT',
  'ER_CON_COUNT_ERROR',
  'ER_SERVER_SHUTDOWN',
  'PROTOCOL_CONNECTION_LOST',
]);

/** Tells a database that is away from a query that is wrong. */
export function isDatabaseUnreachable(error: unknown): boolean {
  return CONNECTION_FAULTS.has(codeOf(error) ?? '');
}
