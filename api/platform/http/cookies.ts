import type { IncomingMessage } from 'node:http';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { API_PATH } from './paths';

/** The request that opens a socket has not been through Express, so it lacks these two fields. */
type AnyRequest = IncomingMessage & Partial<Pick<Request, 'host' | 'secure'>>;

/** Scripts cannot read this cookie, and requests from other sites do not carry it. */
export class Cookie {
  constructor(
    readonly name: string,
    private readonly paths: readonly string[],
  ) {}

  read(request: AnyRequest): string | undefined {
    return parseCookie(request.headers.cookie ?? '')[this.name];
  }

  /** `maxAge` is in milliseconds. Without it, the cookie lasts until the browser closes. */
  set(response: Response, value: string, maxAge?: number): void {
    for (const path of this.paths)
      response.cookie(this.name, value, { ...this.options(response), path, maxAge });
  }

  clear(response: Response): void {
    for (const path of this.paths)
      response.clearCookie(this.name, { ...this.options(response), path });
  }

  private options({ req }: Response): CookieOptions {
    // The Origin header shows HTTPS even where the proxy does not report it, or is not trusted.
    const secure = req.secure || req.headers.origin?.startsWith('https:');
    return { httpOnly: true, sameSite: 'strict', secure };
  }
}

/**
 * A browser shares its cookies among all ports of a host, so another server on the host would
 * overwrite a session's cookie. The token is therefore also set under a name that ends with the
 * port, and that copy is read first. A program may send the plain name alone.
 */
class SessionCookie {
  private readonly plain: Cookie;

  constructor(
    readonly name: string,
    private readonly paths: readonly string[],
  ) {
    this.plain = new Cookie(name, paths);
  }

  read(request: AnyRequest): string | undefined {
    return this.ofPort(request).read(request) ?? this.plain.read(request);
  }

  set(response: Response, token: string, maxAge?: number): void {
    this.plain.set(response, token, maxAge);
    this.ofPort(response.req).set(response, token, maxAge);
  }

  /** Sets the port's copy of the cookie, if the request had the token only under the plain name. */
  addPortCopy(response: Response, token: string, maxAge?: number): void {
    const copy = this.ofPort(response.req);
    if (copy.read(response.req) === undefined) copy.set(response, token, maxAge);
  }

  clear(response: Response): void {
    this.plain.clear(response);
    this.ofPort(response.req).clear(response);
  }

  private ofPort(request: AnyRequest): Cookie {
    const host = request.host ?? request.headers.host ?? '';
    const port = /:(\d{1,5})$/.exec(host)?.[1] ?? (request.secure ? '443' : '80');
    return new Cookie(`${this.name}_${port}`, this.paths);
  }
}

export const PLAYER_COOKIE = new SessionCookie('cybertyper_player', [API_PATH]);
export const ADMIN_COOKIE = new SessionCookie('cybertyper_admin', [
  `${API_PATH}/admin`,
  `${API_PATH}/classes`,
]);
/**
 * This cookie only identifies a browser and signs nobody in, so all servers of a host can share it.
 */
export const BROWSER_COOKIE = new Cookie('cybertyper_browser', [API_PATH]);
