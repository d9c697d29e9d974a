import { io, type Socket } from 'socket.io-client';
import type { Answer, Notices, Refusal } from '../../../formats/live/answers';
import {
  type Message,
  type MessageName,
  PROTOCOL_VERSION,
  SOCKET_PATH,
} from '../../../formats/live/messages';
import { Failure } from '../../client/failure';

const ANSWER_WITHIN_MS = 10_000;
/** A whole class may be waiting behind somebody's wrong codes. */
const JOIN_WITHIN_MS = 60_000;

export type PageSocket = Socket<
  Notices,
  Record<string, (body: object, answer: (answer: object) => void) => void>
>;

export function openSocket(): PageSocket {
  return io({
    path: SOCKET_PATH,
    transports: ['websocket'],
    auth: { version: PROTOCOL_VERSION },
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
    timeout: ANSWER_WITHIN_MS,
  });
}

/** Nothing is queued while there is no connection. The caller knows best what is still worth sending later. */
export async function askOn<Name extends MessageName>(
  socket: PageSocket,
  name: Name,
  body: Message<Name>,
): Promise<Answer<Name>> {
  const limitMs = name === 'join' ? JOIN_WITHIN_MS : ANSWER_WITHIN_MS;
  const answer: unknown = socket.connected
    ? await socket
        .timeout(limitMs)
        .emitWithAck<string>(name, body)
        .catch(() => undefined)
    : undefined;
  if (!answer) throw new Failure('unreachable');
  const { error } = answer as Partial<Refusal>;
  if (error) throw new Failure(error.code, error.message);
  return answer as Answer<Name>;
}

/** Sends one message over a connection of its own. */
export async function askOnce<Name extends MessageName>(
  name: Name,
  body: Message<Name>,
): Promise<Answer<Name>> {
  const socket = openSocket();
  try {
    await new Promise<void>((resolve, reject) => {
      socket.on('connect', resolve).on('connect_error', (error) => reject(failureOf(error)));
    });
    return await askOn(socket, name, body);
  } finally {
    socket.disconnect();
  }
}

export function failureOf({ data }: Error & { data?: Refusal['error'] }): Failure {
  return new Failure(data?.code ?? 'unreachable', data?.message);
}
