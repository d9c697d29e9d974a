import { Router } from 'express';
import { pageFiles } from './page-files';
import { API_PATH, PAGE_PATH } from './paths';

/** The addresses at which the page shows something other than Start. */
const SCREENS = new RegExp(
  `^${PAGE_PATH}(leaderboard|progress|lists|account|duel|(admin|crush|study)(/[a-z\\d-]+){0,3}|replays(/\\d+(/race)?)?)/?$`,
);

/** Serves the built page at each of its addresses, and sends `/` to it. */
export function pageRouter(): Router {
  return Router({ strict: true })
    .use(API_PATH, (_request, _response, next) => next('router'))
    .get('/', (_request, response) => {
      response.redirect(PAGE_PATH);
    })
    .get([PAGE_PATH, SCREENS], (request, _response, next) => {
      request.url = `${PAGE_PATH}index.html`;
      next();
    })
    .use(PAGE_PATH, pageFiles())
    .get(`${PAGE_PATH}*mistyped`, (request, response, next) => {
      // A browser that is going there; a program, or a missing script, gets the usual 404.
      if (request.headers.accept?.startsWith('text/html')) response.redirect(PAGE_PATH);
      else next();
    });
}
