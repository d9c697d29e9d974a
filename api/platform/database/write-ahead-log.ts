import { statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';

/** SQLite keeps the log near 4 MB by itself, unless one transaction writes more. */
const MAX_LOG_BYTES = 16 * 1024 * 1024;

/**
 * SQLite reuses its log and never shrinks it, so one large write would hold that much disk for as
 * long as the server runs. If another connection is using the log, a later write cuts it back.
 */
export function cutBackLog(connection: Database): void {
  try {
    if (statSync(`${connection.name}-wal`).size <= MAX_LOG_BYTES) return;
    connection.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // The write before this has its own outcome, which a full disk here must not change.
  }
}
