import type { Request } from 'express';
import type { Socket } from 'socket.io';
import type { Notices } from '../../formats/live/answers';

export type LiveSocket = Socket<Record<string, (...args: unknown[]) => void>, Notices>;

/** The gate has made the request that opened a socket into one of Express, so it has an address and a host. */
export function requestOf(socket: LiveSocket): Request {
  return socket.request as Request;
}
