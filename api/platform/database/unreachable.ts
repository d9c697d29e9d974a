import { codeOf } from '../startup-error';

const ABSENCES = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'EHOSTUNREACH',
  'ENOTFOUND',
  'EPIPE',
  'ETIMEDOUT',
  'ER_CON_COUNT_ERROR',
  'ER_LOCK_WAIT_TIMEOUT',
  'ER_QUERY_INTERRUPTED',
  'ER_SERVER_SHUTDOWN',
  'PROTOCOL_CONNECTION_LOST',
  'SQLITE_BUSY',
]);

/** Tells a database that is away, or locked by another program, from a query that is wrong. */
export function isDatabaseUnreachable(error: unknown): boolean {
  // The driver marks as fatal whatever has ended a connection, and gives some of those no code.
  const isFatal = (error as { fatal?: boolean } | undefined)?.fatal === true;
  return isFatal || ABSENCES.has(codeOf(error) ?? '');
}
