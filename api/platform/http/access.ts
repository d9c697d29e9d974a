import {
  type CanActivate,
  type CustomDecorator,
  type ExecutionContext,
  HttpStatus,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiError } from './api-error';

const PUBLIC = 'access:public';

/** Opens one route to everybody. */
export function Public(): CustomDecorator {
  return SetMetadata(PUBLIC, true);
}

/** Keeps a route closed until it says who may use it. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    if (this.reflector.get<boolean | undefined>(PUBLIC, context.getHandler())) return true;
    throw new ApiError(HttpStatus.FORBIDDEN, 'forbidden', 'This route is not public.');
  }
}
