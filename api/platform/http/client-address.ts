import { isIPv4, isIPv6, SocketAddress } from 'node:net';
import type { Request } from 'express';

/**
 * The client's IP address in one spelling, or '' if it cannot be told. Rate limits, lock-outs and
 * records all use this, so that one client is never taken for several.
 */
export function clientAddress({ ip = '' }: Pick<Request, 'ip'>): string {
  if (isIPv4(ip)) return ip;
  // Some proxies add the port, with or without brackets. A link-local address has a % and a zone.
  const written = ip.replace(/^\[|\](:\d+)?$|%.*/g, '');
  const address = isIPv6(written) ? written : written.replace(/:\d+$/, '');
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return '';
  return new SocketAddress({ address, family: 'ipv6' }).address.replace(/^::ffff:(?=\d+\.)/, '');
}
