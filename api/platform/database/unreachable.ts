import { codeOf } from '../startup-error';

const CONNECTION_FAULTS = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'EHOSTUNREACH',
  'ENOTFOUND',
  'EPIPE',
  'ETIMEDOUT',
  'ER_CON_COUNT_ERROR',
  'ER_QUERY_INTERRUPTED',
  'ER_SERVER_SHUTDOWN',
  'PROTOCOL_CONNECTION_LOST',
]);

/** Tells a database that is away from a query that is wrong. */
export function isDatabaseUnreachable(error: unknown): boolean {
  // The driver marks as fatal whatever has ended a connection, and gives some of those no code.
  const isFatal = (error as { fatal?: boolean } | undefined)?.fatal === true;
  return isFatal || CONNECTION_FAULTS.has(codeOf(error) ?? '');
}
