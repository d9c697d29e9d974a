import { promisify } from 'node:util';
import { type NestInterceptor, UseInterceptors } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import type { Observable } from 'rxjs';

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
