import { createConnection } from 'mysql2/promise';
import { withOfferedTls } from '../database/mysql-connection';
import type { MysqlSettings } from '../settings/settings';

// When its binary log has no room, MySQL reports no error. It holds every commit until there is
// room again, and the list of its connections is the only sign that an ordinary account can read.

const HELD_SECONDS = 5;
/** A commit that waits for a lock or for a replica has another state. */
const WRITING_STATE = 'waiting for handler commit';
const ASK_WITHIN_MS = 500;

export const LIST_CONNECTIONS = 'SHOW PROCESSLIST';

export interface ListedConnection {
  readonly State: string | null;
  readonly Time: number | string;
}

export function hasHeldCommit(connections: readonly ListedConnection[]): boolean {
  return connections.some(
    ({ State, Time }) => State === WRITING_STATE && Number(Time) >= HELD_SECONDS,
  );
}

/** Asks on a connection of its own, because held commits may have taken the whole pool. */
export async function listConnections(database: MysqlSettings): Promise<ListedConnection[]> {
  const connection = await withOfferedTls(database, (options) =>
    createConnection({ ...options, connectTimeout: ASK_WITHIN_MS }),
  );
  try {
    const [rows] = await connection.query({ sql: LIST_CONNECTIONS, timeout: ASK_WITHIN_MS });
    return rows as ListedConnection[];
  } finally {
    connection.destroy();
  }
}
