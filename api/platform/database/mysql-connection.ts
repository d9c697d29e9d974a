import type { ConnectionOptions } from 'mysql2';
import type { MysqlSettings } from '../settings/settings';

const CONNECT_TIMEOUT_MS = 5000;

/** How the driver reaches the server, before any database is chosen. */
export function mysqlConnection(settings: MysqlSettings): ConnectionOptions {
  const { host, port, user, password, tls } = settings;
  return {
    host,
    port,
    user,
    password,
    connectTimeout: CONNECT_TIMEOUT_MS,
    // Without TLS, MySQL 8 and later take a password only under a key that they send. Nothing
    // proves whose key it is, so a plain address trusts the network, as all its queries do.
    ...(tls
      ? { ssl: { rejectUnauthorized: true, verifyIdentity: true } }
      : { allowPublicKeyRetrieval: true }),
  };
}
