import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import { type Observable, throwError, timeout } from 'rxjs';
import { databaseUnavailable } from './api-error';

/** Under the ten seconds after which the page gives up. */
const ANSWER_WITHIN_MS = 8000;

/**
 * Answers 503 rather than wait on a database that hangs. The query is not cancelled, and may yet
 * go through.
 */
@Injectable()
export class DeadlineInterceptor implements NestInterceptor {
  intercept(_context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const giveUp = (): Observable<never> => throwError(databaseUnavailable);
    return next.handle().pipe(timeout({ first: ANSWER_WITHIN_MS, with: giveUp }));
  }
}
