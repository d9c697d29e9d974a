import { basename, dirname, join } from 'node:path';
import { type Response, Router, static as serveStatic } from 'express';
import { PACKAGE_ROOT } from '../package-info';
import { PAGE_PATH } from './paths';

/** Serves the built page, and sends `/` to it. */
export function pageRouter(): Router {
  const files = serveStatic(join(PACKAGE_ROOT, 'dist', 'web'), { setHeaders: setCaching });
  return Router()
    .get('/', (_request, response) => {
      response.redirect(PAGE_PATH);
    })
    .use(PAGE_PATH, files);
}

/** An asset's name changes with its content; the page that names the assets must stay fresh. */
function setCaching(response: Response, file: string): void {
  const isAsset = basename(dirname(file)) === 'assets';
  response.setHeader('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
}
