import { HttpStatus } from '@nestjs/common';
import type { Request, RequestHandler } from 'express';
import { ApiError } from './api-error';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

/**
 * Refuses writes from pages of other origins. A SameSite cookie is not enough, because another port
 * of this host, or a sibling subdomain, counts as the same site.
 */
export const refuseOtherOrigins: RequestHandler = (request, _response, next): void => {
  if (READS.has(request.method) || isSameOrigin(request)) next();
  else {
    const message =
      'A page of another origin cannot change anything here. A proxy must pass on the Host header.';
    next(new ApiError(HttpStatus.FORBIDDEN, 'other_origin', message));
  }
};

/**
 * Over plain HTTP a browser sends Origin but not Sec-Fetch-Site. A program sends neither header.
 */
export function isSameOrigin(request: Request): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  if (origin === undefined) return true;
  return URL.canParse(origin) && new URL(origin).host === request.host.toLowerCase();
}
