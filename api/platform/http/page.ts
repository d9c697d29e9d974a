import { basename, dirname, join } from 'node:path';
import compression from 'compression';
import { type Response, Router, static as serveStatic } from 'express';
import { PACKAGE_ROOT } from '../package-info';
import { API_PATH, PAGE_PATH } from './paths';

/** The addresses at which the page shows something other than Start. */
const SCREENS = new RegExp(
  `^${PAGE_PATH}(leaderboard|progress|lists|account|duel|(admin|crush|study)(/[a-z\\d-]+){0,3}|replays(/\\d+(/race)?)?)/?$`,
);

/** Serves the built page at each of its addresses, and sends `/` to it. */
export function pageRouter(): Router {
  const files = serveStatic(join(PACKAGE_ROOT, 'dist', 'web'), { setHeaders: setCaching });
  return Router()
    .use(API_PATH, (_request, _response, next) => next('router'))
    .get('/', (_request, response) => {
      response.redirect(PAGE_PATH);
    })
    .get(SCREENS, (request, _response, next) => {
      request.url = `${PAGE_PATH}index.html`;
      next();
    })
    .use(PAGE_PATH, compression(), files)
    .get(`${PAGE_PATH}*mistyped`, (request, response, next) => {
      // A browser that is going there; a program, or a missing script, gets the usual 404.
      if (request.headers.accept?.startsWith('text/html')) response.redirect(PAGE_PATH);
      else next();
    });
}

/** An asset's name changes with its content; the page that names the assets must stay fresh. */
function setCaching(response: Response, file: string): void {
  const isAsset = basename(dirname(file)) === 'assets';
  response.setHeader('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
}
