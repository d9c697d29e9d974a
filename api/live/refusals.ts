import { HttpStatus } from '@nestjs/common';
import { MAX_SEATS } from '../../engine/live';
import { ApiError } from '../platform/http/api-error';

const MESSAGES = {
  no_such_room: 'No room has that code.',
  not_host: 'Only the host can do that.',
  not_seated: 'Only the page that has a seat can do that.',
  room_locked: 'The host has locked this room.',
  room_full: `A room holds ${MAX_SEATS} seats.`,
  class_only: 'This room is for one class. Sign in with your card first.',
  name_in_room: 'Somebody in this room has that name.',
  too_many_rooms: 'The server has as many rooms as it can hold. Try again later.',
  round_under_way: 'A round is under way.',
  too_few_players: 'A round needs a player, and a duel needs two.',
  no_round: 'This seat has no part in such a round, or it ended too long ago.',
  not_resumed: 'Send `resume` for this round first.',
};

export function refusal(code: keyof typeof MESSAGES): ApiError {
  return new ApiError(HttpStatus.CONFLICT, code, MESSAGES[code]);
}
