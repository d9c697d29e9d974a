import { HttpStatus } from '@nestjs/common';
import * as v from 'valibot';
import { MAX_MESSAGE_CHARACTERS, type MessageName, MESSAGES } from '../../../formats/live/messages';
import { ApiError } from '../../platform/http/api-error';

/** A `player` has a seat, or has left one and may still finish the round that it was in. */
export type Sender = 'anybody' | 'player' | 'seat' | 'host';
/** A message that changes a room or reads the database costs more of a socket's budget. */
const DEAR = 10;

/** A message that is not listed here reaches no handler. */
export const POLICIES: Record<MessageName, readonly [sender: Sender, cost: number]> = {
  create: ['anybody', DEAR],
  join: ['anybody', DEAR],
  hosted: ['anybody', DEAR],
  reclaim: ['anybody', DEAR],
  enter: ['anybody', DEAR],
  resume: ['player', 3 * DEAR],
  play: ['player', 0],
  move: ['seat', DEAR / 2],
  concede: ['seat', DEAR],
  react: ['seat', 2 * DEAR],
  leave: ['seat', DEAR],
  configure: ['host', DEAR],
  lock: ['host', DEAR],
  generateNames: ['host', DEAR],
  rename: ['host', DEAR],
  remove: ['host', DEAR / 2],
  bots: ['host', DEAR],
  start: ['host', DEAR],
  pause: ['host', DEAR],
  end: ['host', DEAR],
  close: ['host', DEAR],
};

export function checkName(name: unknown): MessageName {
  if (typeof name === 'string' && Object.hasOwn(POLICIES, name)) return name as MessageName;
  throw new ApiError(HttpStatus.NOT_FOUND, 'unknown_message', 'There is no such message.');
}

/** Gives a message's body with only the fields that its schema names. */
export function checkBody(name: MessageName, body: unknown, characters: number): object {
  if (characters > MAX_MESSAGE_CHARACTERS)
    throw new ApiError(
      HttpStatus.PAYLOAD_TOO_LARGE,
      'message_too_large',
      `A message can have up to ${MAX_MESSAGE_CHARACTERS} characters.`,
    );
  const { output, issues } = v.safeParse(MESSAGES[name], body, { abortEarly: true });
  if (!issues) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue) ?? undefined;
  throw new ApiError(
    HttpStatus.BAD_REQUEST,
    'invalid_message',
    `${field ?? name}: ${issue.message.slice(0, 200)}.`,
    field,
  );
}
