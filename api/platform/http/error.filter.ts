import { STATUS_CODES } from 'node:http';
import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  HttpStatus,
} from '@nestjs/common';
import type { Response } from 'express';
import { DiskState } from '../storage/disk-state';
import { noteFault } from './access-log';
import { ApiError, databaseRefusal, diskFull, WaitError } from './api-error';

/** Gives every failure the one error shape, and keeps the details of our own faults in the log. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(private readonly disk: DiskState) {}

  async catch(thrown: unknown, host: ArgumentsHost): Promise<void> {
    const response = host.switchToHttp().getResponse<Response>();
    const isOverdue = thrown instanceof ApiError && thrown.code === 'database_unavailable';
    const error =
      isOverdue && (await this.disk.isWaitingForRoom()) ? diskFull() : toApiError(thrown);
    if (error.code === 'disk_full') this.disk.noteFull();
    // The deadline has answered, and the route has come too late.
    if (response.writableEnded) return;
    if (error.getStatus() >= 500) noteFault(response, thrown);
    if (error instanceof WaitError) response.setHeader('Retry-After', error.seconds);
    if (response.headersSent) response.destroy();
    else response.status(error.getStatus()).json(error.getResponse());
  }
}

function toApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  const refusal = databaseRefusal(thrown);
  if (refusal) return refusal;
  const status = thrown instanceof HttpException ? thrown.getStatus() : exposedStatus(thrown);
  if (status === undefined) {
    const message = 'The server failed; its log has the cause.';
    return new ApiError(HttpStatus.INTERNAL_SERVER_ERROR, 'internal_error', message);
  }
  const code = (STATUS_CODES[status] ?? 'error').toLowerCase().replaceAll(' ', '_');
  return new ApiError(status, code, (thrown as Error).message);
}

/** Express middleware marks the errors that are the client's doing with `expose`. */
function exposedStatus(thrown: unknown): number | undefined {
  const error = thrown as { expose?: boolean; status?: number } | undefined;
  return error?.expose ? error.status : undefined;
}
