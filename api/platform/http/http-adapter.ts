import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import type { NestApplicationOptions } from '@nestjs/common';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';

/** Nest's own `initHttpServer` calls this private method. */
interface ConnectionTracker {
  trackOpenConnections(): void;
}

/**
 * This is Nest's adapter for Express, with one difference. Express changes the prototype of each
 * request and response, after which V8 is slow at every use of them. Here Node makes them with
 * Express's prototypes from the start, so there is nothing to change.
 */
export class HttpAdapter extends ExpressAdapter {
  override initHttpServer({ forceCloseConnections }: NestApplicationOptions): void {
    class Request extends IncomingMessage {}
    class Response extends ServerResponse<Request> {}
    const express = this.getInstance<Express>();
    express.request = Object.setPrototypeOf(
      Request.prototype,
      express.request,
    ) as Express['request'];
    express.response = Object.setPrototypeOf(
      Response.prototype,
      express.response,
    ) as Express['response'];
    this.httpServer = createServer({ IncomingMessage: Request, ServerResponse: Response }, express);
    if (forceCloseConnections) (this as unknown as ConnectionTracker).trackOpenConnections();
  }
}
