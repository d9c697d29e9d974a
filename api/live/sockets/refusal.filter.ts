import { type ArgumentsHost, Catch, type ExceptionFilter, Logger } from '@nestjs/common';
import { InvalidLogError } from '../../../engine/field';
import type { Refusal } from '../../../formats/live/answers';
import { ApiError, databaseRefusal, type ErrorResponse } from '../../platform/http/api-error';

const logger = new Logger('Live');

/** Answers a message whose handler has failed. */
@Catch()
export class RefusalFilter implements ExceptionFilter {
  catch(thrown: unknown, host: ArgumentsHost): void {
    host.getArgByIndex<(refusal: Refusal) => void>(2)(toRefusal(thrown));
  }
}

export function toRefusal(thrown: unknown): Refusal {
  if (thrown instanceof InvalidLogError)
    return { error: { code: 'invalid_log', message: `The log ${thrown.message}.` } };
  const known = thrown instanceof ApiError ? thrown : databaseRefusal(thrown);
  if (!known) {
    logger.error('A message failed.', thrown);
    return {
      error: { code: 'internal_error', message: 'The server has failed. Its log has the cause.' },
    };
  }
  const { code, message, field } = known.getResponse() as ErrorResponse;
  return { error: { code, message, field } };
}
