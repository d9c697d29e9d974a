import { Injectable, type ValidationError, ValidationPipe } from '@nestjs/common';
import { type ApiError, invalidField } from './api-error';

/** Checks bodies and queries against their request classes. Unknown fields are dropped. */
@Injectable()
export class RequestPipe extends ValidationPipe {
  constructor() {
    super({
      transform: true,
      whitelist: true,
      stopAtFirstError: true,
      exceptionFactory: (errors: ValidationError[]): ApiError => firstFault(errors, []),
    });
  }
}

function firstFault(errors: ValidationError[], parents: string[]): ApiError {
  const { property, constraints, children = [] } = errors[0]!;
  const path = [...parents, property];
  if (!constraints) return firstFault(children, path);
  return invalidField(path.join('.'), Object.values(constraints)[0]!);
}
