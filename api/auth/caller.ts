import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { BROWSER_COOKIE } from '../platform/http/cookies';
import { type Visitor, visitorOf } from '../platform/http/visitor';
import { isToken, newToken } from './tokens';

/** Somebody who offers a password. */
export interface Caller {
  readonly visitor: Visitor;
  /** It is the one in the browser's cookie, or a new one if there is none. */
  readonly browserToken: string;
}

/** Gives a route's parameter the `Caller`. */
export const CalledBy = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Caller => {
    const request = context.switchToHttp().getRequest<Request>();
    const token = BROWSER_COOKIE.read(request);
    return { visitor: visitorOf(request), browserToken: isToken(token) ? token : newToken() };
  },
);
