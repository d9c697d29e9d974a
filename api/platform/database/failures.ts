/** What a driver says of a failure. TypeORM copies these fields onto its own errors. */
interface DriverError extends Error {
  readonly code?: string;
  /** The driver marks whatever has ended a connection, and gives some of those no code. */
  readonly fatal?: boolean;
}

const CONFLICTS = new Set(['ER_LOCK_DEADLOCK', 'ER_CHECKREAD']);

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

const FULL_DISKS = new Set([
  'ENOSPC',
  'ER_DISK_FULL',
  'ER_DISK_FULL_NOWAIT',
  'ER_RECORD_FILE_FULL',
  'SQLITE_FULL',
  'SQLITE_IOERR_SHMSIZE',
]);

/** MySQL gives these for any fault of a file, and tells which in the message. */
const FILE_FAULTS = new Set([
  'ER_CANT_CREATE_TABLE',
  'ER_ERROR_ON_WRITE',
  'ER_GET_ERRNO',
  'ER_ERROR_DURING_COMMIT',
]);
const NO_SPACE = /\b(errno:?|error|errcode:) (28|135)\b/i;

/** A statement that is larger than MySQL takes. It was not sent. */
export class PacketTooLargeError extends Error {
  constructor(bytes: number, limit: number) {
    const kilobytes = (count: number): number => Math.ceil(count / 1024);
    super(
      `storing this takes ${kilobytes(bytes)} kB at once, and MySQL's max_allowed_packet is ` +
        `${kilobytes(limit)} kB. Set max_allowed_packet=64M in MySQL's configuration, and restart MySQL`,
    );
  }
}

/** A deadlock, or MariaDB's snapshot conflict. The server has undone the whole transaction. */
export function isConflict(error: unknown): boolean {
  return causesOf(error).some(({ code = '' }) => CONFLICTS.has(code));
}

/** Tells a database that is away, or locked by another program, from a query that is wrong. */
export function isDatabaseUnreachable(error: unknown): boolean {
  return causesOf(error).some(({ code = '', fatal }) => fatal === true || ABSENCES.has(code));
}

export function isDiskFull(error: unknown): boolean {
  return causesOf(error).some(
    ({ code = '', message }) =>
      FULL_DISKS.has(code) || (FILE_FAULTS.has(code) && NO_SPACE.test(message)),
  );
}

export function findPacketTooLarge(error: unknown): PacketTooLargeError | undefined {
  return causesOf(error).find((cause) => cause instanceof PacketTooLargeError);
}

/** The error, and those that it wraps. */
function causesOf(error: unknown): DriverError[] {
  if (typeof error !== 'object' || error === null) return [];
  return [error as DriverError, ...causesOf((error as DriverError).cause)];
}
