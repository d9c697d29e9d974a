import { Router } from 'express';
import { CLASS_SHORTCUT, LIVE_SHORTCUT } from '../../../engine/core/shortcuts';
import { pageFiles } from './page-files';
import { API_PATH, PAGE_PATH } from './paths';

/** An address with a dot names a file. The page itself decides what every other address shows. */
const PAGE_ADDRESS = new RegExp(`^${PAGE_PATH}[^.]*$`);

/** Serves the built page at each of its addresses, and redirects `/` to it. */
export function pageRouter(): Router {
  return Router({ strict: true })
    .use(API_PATH, (_request, _response, next) => next('router'))
    .get('/', (_request, response) => {
      response.redirect(PAGE_PATH);
    })
    .get([CLASS_SHORTCUT, `${CLASS_SHORTCUT}/`], (_request, response) => {
      response.redirect(`${PAGE_PATH}classes`);
    })
    .get(`${LIVE_SHORTCUT}{/:code}`, ({ params: { code = '' } }, response) => {
      response.redirect(`${PAGE_PATH}live${/^\d{6}$/.test(code) ? `/${code}` : ''}`);
    })
    .get(PAGE_ADDRESS, (request, _response, next) => {
      request.url = `${PAGE_PATH}index.html`;
      next();
    })
    .use(PAGE_PATH, pageFiles())
    .get(`${PAGE_PATH}*mistyped`, (request, response, next) => {
      // A browser that navigates here is redirected. A program or a script tag gets the usual 404.
      const isPageMissing = request.url === `${PAGE_PATH}index.html`;
      if (request.headers.accept?.startsWith('text/html') && !isPageMissing)
        response.redirect(PAGE_PATH);
      else next();
    });
}
