import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { API_PATH } from './paths';

/** One that scripts cannot read, and that no other site's request carries. */
export class Cookie {
  constructor(
    readonly name: string,
    private readonly path: string,
  ) {}

  read(request: Request): string | undefined {
    return parseCookie(request.headers.cookie ?? '')[this.name];
  }

  /** With no `maxAge`, in milliseconds, it lasts until the browser closes. */
  set(response: Response, value: string, maxAge?: number): void {
    response.cookie(this.name, value, { ...this.options(response), maxAge });
  }

  clear(response: Response): void {
    response.clearCookie(this.name, this.options(response));
  }

  private options({ req }: Response): CookieOptions {
    // The origin tells of HTTPS even where the proxy does not, or is not trusted.
    const secure = req.secure || req.headers.origin?.startsWith('https:');
    return { path: this.path, httpOnly: true, sameSite: 'strict', secure };
  }
}

export const PLAYER_COOKIE = new Cookie('cybertyper_player', API_PATH);
export const ADMIN_COOKIE = new Cookie('cybertyper_admin', `${API_PATH}/admin`);
