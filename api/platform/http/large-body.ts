import { promisify } from 'node:util';
import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  type NestInterceptor,
  UseInterceptors,
} from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { Request, RequestHandler, Response } from 'express';
import type { Observable } from 'rxjs';
import { fileBody } from './body';

/**
 * Reads a route's body only once its guards have passed, so that a stranger cannot make the server
 * hold megabytes. Such a route is also named in app.module.ts.
 */
export function LargeBody(parser: RequestHandler): MethodDecorator {
  const parse = promisify(
    (request: Request, response: Response, done: (error?: unknown) => void): void =>
      void parser(request, response, done),
  );
  const interceptor: NestInterceptor = {
    async intercept(context, next): Promise<Observable<unknown>> {
      const http = context.switchToHttp();
      await parse(http.getRequest(), http.getResponse());
      return next.handle();
    },
  };
  return UseInterceptors(interceptor);
}

/** A large body that is a file of any type. `@FileBytes()` gives it to a parameter. */
export function FileUpload(maxMegabytes: number): MethodDecorator {
  return applyDecorators(
    LargeBody(fileBody(maxMegabytes * 1024)),
    ApiConsumes('application/octet-stream'),
    ApiBody({ schema: { type: 'string', format: 'binary' } }),
  );
}

export const FileBytes = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Buffer => {
    const body: unknown = context.switchToHttp().getRequest<Request>().body;
    return Buffer.isBuffer(body) ? body : Buffer.of();
  },
);
