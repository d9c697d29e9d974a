import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { PACKAGE_VERSION } from '../package-info';
import { API_PATH, DOCS_PATH } from './paths';

export function createOpenApiDocument(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('CyberTyper 2026')
    .setDescription('Deals words and keeps the Global TOP 5.')
    .setVersion(PACKAGE_VERSION)
    .build();
  return SwaggerModule.createDocument(app, base);
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup(DOCS_PATH, app, () => createOpenApiDocument(app), {
    customSiteTitle: 'CyberTyper 2026 API',
    jsonDocumentUrl: `${API_PATH}/openapi.json`,
    raw: ['json'],
    swaggerOptions: { validatorUrl: null },
  });
}
