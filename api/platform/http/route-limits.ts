import {
  applyDecorators,
  type CanActivate,
  type ExecutionContext,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiExtension } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { ArrivingBodies } from './arriving-bodies';
import { hasBody, readJsonBytes } from './body';
import { SLOW_SECONDS, startDeadline, USUAL_SECONDS } from './deadline';
import { parseSmallJsonBody } from './json-body';

export const DEFAULT_MAX_KB = 16;

const SECONDS = 'deadlineSeconds';
const MAX_KB = 'maxBodyKb';
const READS_OWN_BODY = 'readsOwnBody';

/** Gives a route the long deadline. One with a large body has it already. */
export function Slow(): MethodDecorator {
  return SetMetadata(SECONDS, SLOW_SECONDS);
}

/** For a route whose body has few values, but may hold a long text. */
export function BodyLimit(maxKb: number): MethodDecorator {
  return applyDecorators(SetMetadata(MAX_KB, maxKb), ApiExtension('x-max-body-kb', maxKb));
}

/** Leaves the body to an interceptor of the route, which keeps to this limit. */
export function ReadsOwnBody(maxKb: number): MethodDecorator {
  return applyDecorators(SetMetadata(READS_OWN_BODY, true), BodyLimit(maxKb));
}

/**
 * Reads every route's body within its limit, and starts its deadline. It is a guard, because the
 * first global interceptor costs every request an eighth of its time.
 */
@Injectable()
export class RouteLimitsGuard implements CanActivate {
  private readonly arriving = new ArrivingBodies();

  constructor(private readonly reflector: Reflector) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const route = context.getHandler();
    const request = context.switchToHttp().getRequest<Request>();
    const response = context.switchToHttp().getResponse<Response>();
    // An application that a test creates with Nest's defaults has parsed the body already.
    const isUnread = hasBody(request) && request.body === undefined;
    if (isUnread && !this.reflector.get<boolean | undefined>(READS_OWN_BODY, route)) {
      const maxKb = this.reflector.get<number | undefined>(MAX_KB, route) ?? DEFAULT_MAX_KB;
      const read = (): Promise<Buffer> => readJsonBytes(request, response, maxKb);
      request.body = parseSmallJsonBody(await this.arriving.hold(request, maxKb * 1024, read));
    }
    const seconds = this.reflector.get<number | undefined>(SECONDS, route) ?? USUAL_SECONDS;
    startDeadline(request, response, seconds);
    return true;
  }
}
