import type { ConnectionOptions } from 'mysql2';
import type { MysqlSettings } from '../settings/settings';
import { codeOf } from '../startup-error';

const CONNECT_TIMEOUT_MS = 5000;

const TLS_OPTIONS: Record<MysqlSettings['tls'], ConnectionOptions> = {
  verified: { ssl: { rejectUnauthorized: true, verifyIdentity: true } },
  // A server's own certificate is signed by nobody, so checking it would refuse nearly all of them.
  preferred: { ssl: { rejectUnauthorized: false } },
  // Without TLS, MySQL 8 and later take a password only under a key that they send.
  off: { allowPublicKeyRetrieval: true },
};

/** How the driver reaches the server, before any database is chosen. */
export function mysqlConnection(settings: MysqlSettings): ConnectionOptions {
  const { host, port, user, password, tls } = settings;
  return { host, port, user, password, connectTimeout: CONNECT_TIMEOUT_MS, ...TLS_OPTIONS[tls] };
}

/** The driver can only insist on TLS. Where it is preferred and not offered, this connects without. */
export async function withOfferedTls<T>(
  settings: MysqlSettings,
  connect: (options: ConnectionOptions) => Promise<T>,
): Promise<T> {
  try {
    return await connect(mysqlConnection(settings));
  } catch (error) {
    if (settings.tls !== 'preferred' || codeOf(error) !== 'HANDSHAKE_NO_SSL_SUPPORT') throw error;
    return connect(mysqlConnection({ ...settings, tls: 'off' }));
  }
}
