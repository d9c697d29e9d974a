import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsOptional, Matches } from 'class-validator';
import { isProgressEvent, type ProgressEvent } from '../../engine/progress/event';
import { isOwnList, LIST_ID, type OwnList } from '../../formats/progress';
import { MAX_BATCH_EVENTS } from '../../formats/sync';
import { invalidField } from '../platform/http/api-error';
import { invalidBody } from '../platform/http/body';
import { ListedWord } from '../words/listed-word';

// Events and lists are checked by the same functions that the page uses. Validation by a request
// class would copy them field by field, and drop the fields that it does not know.

const EVENTS = {
  type: 'array',
  maxItems: MAX_BATCH_EVENTS,
  items: {
    type: 'object',
    required: ['device', 'seq', 'at', 'type', 'v'],
    properties: {
      device: { type: 'string' },
      seq: { type: 'integer' },
      at: { type: 'integer' },
      type: { type: 'string' },
      v: { type: 'integer' },
    },
    additionalProperties: true,
  },
};

export class EventBatch {
  @ApiProperty(EVENTS as object)
  events!: ProgressEvent[];
}

export class EventUpload extends EventBatch {
  @ApiPropertyOptional({
    type: 'integer',
    description:
      "The sender's clock, in milliseconds since 1970. With it, a wrong clock does not misdate homework.",
  })
  sentAt?: number;
}

export function readEventBatch({ events }: Record<string, unknown>): ProgressEvent[] {
  if (!Array.isArray(events) || events.length > MAX_BATCH_EVENTS) {
    throw invalidField('events', `events must be a list of up to ${MAX_BATCH_EVENTS} events.`);
  }
  const bad = events.findIndex((event) => !isProgressEvent(event));
  if (bad < 0) return events as ProgressEvent[];
  throw invalidField(`events.${bad}`, `Event ${bad + 1} lacks a sound device, seq, at, type or v.`);
}

export class AddedResponse {
  @ApiProperty({ type: 'integer', description: 'The others were there already.' })
  added!: number;
}

export class EventsQuery {
  @ApiPropertyOptional({ description: 'The `cursor` of the last answer.' })
  @IsOptional()
  @Matches(/^\d{1,9}-[\da-f]{8}$/, { message: 'cursor must be one that this route gave.' })
  cursor?: string;
}

export class EventPageResponse extends EventBatch {
  @ApiProperty({ type: String, nullable: true, description: 'Null while there is no event.' })
  cursor!: string | null;

  @ApiProperty()
  more!: boolean;

  @ApiProperty({
    description:
      'The server does not know that cursor, as after a restore, and these are the first events. Send it all again.',
  })
  restarted!: boolean;
}

export class ListParams {
  @ApiProperty()
  @Matches(LIST_ID, { message: 'id must be 1 to 64 letters, digits, dashes or underscores.' })
  id!: string;
}

export class ListVersion {
  @ApiProperty()
  id!: string;

  @ApiProperty({ type: 'integer', description: 'In milliseconds since 1970.' })
  changedAt!: number;
}

export class ListDocument extends ListVersion {
  @ApiProperty()
  name!: string;

  @ApiProperty({ type: [ListedWord] })
  words!: readonly ListedWord[];
}

export function readListDocument(id: string, body: unknown): OwnList {
  if (isOwnList(body) && body.id === id) return body;
  throw invalidBody("must be a list with the address's id, a name, changedAt and sound words");
}
