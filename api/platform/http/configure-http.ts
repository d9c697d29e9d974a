import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import type { RequestHandler } from 'express';
import { Settings } from '../settings/settings';
import { serveOpenApi } from './openapi';
import { pageRouter } from './page';
import { API_PATH, DOCS_PATH } from './paths';
import { securityHeaders } from './security-headers';

const neverCache: RequestHandler = (_request, response, next): void => {
  response.setHeader('Cache-Control', 'no-store');
  next();
};

/** Everything between the socket and the controllers. Create the app with `bodyParser: false`. */
export function configureHttp(app: NestExpressApplication): NestExpressApplication {
  app.setGlobalPrefix(API_PATH);
  app.set('etag', false);
  app.set('trust proxy', app.get(Settings).trustProxy);
  app.use(securityHeaders());
  // Swagger UI styles itself inline.
  app.use(DOCS_PATH, securityHeaders(["'unsafe-inline'"]));
  app.use(compression());
  app.use(API_PATH, neverCache);
  app.use(pageRouter());
  serveOpenApi(app);
  return app;
}
