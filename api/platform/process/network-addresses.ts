import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../settings/read-settings';

/** Schools mostly use the first range, and virtual machines and containers the last. */
const LIKELY_FIRST = ['192.168.', '10.', ''];

/** Gives the origins at which other computers can reach the server, with the likeliest first. */
export function networkOrigins(host: string, port: number): string[] {
  if (isLoopback(host)) return [];
  const rankOf = (address: string): number =>
    LIKELY_FIRST.findIndex((start) => address.startsWith(start));
  const addresses =
    host === '0.0.0.0' || host === '::'
      ? Object.values(networkInterfaces())
          .flat()
          .flatMap((one) => (one?.family === 'IPv4' && !one.internal ? one.address : []))
      : [isIPv6(host) ? `[${host}]` : host];
  return addresses
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((address) => `http://${address}:${port}`);
}
