import { HttpStatus, Injectable } from '@nestjs/common';
import { HOUR_MS } from '../../engine/core/time';
import { Authenticator, type UserRequest } from '../auth/authenticator';
import { Session } from '../auth/session.entity';
import { Sessions, signedOut } from '../auth/sessions';
import { ApiError } from '../platform/http/api-error';

export const ADMIN_SESSION_MS = 12 * HOUR_MS;
/** The sessions of the admin whom `ADMIN_LOGIN` names have this holder, in place of an account's id. */
export const ADMIN_HOLDER = 'admin';

@Injectable()
export class AdminSessions {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly sessions: Sessions,
  ) {}

  /** Gives an admin's session, and refuses a request from anybody else. */
  async require(request: UserRequest): Promise<Session> {
    const session = (await this.authenticator.authenticate(request)).sessions.admin;
    if (!session) {
      await this.refuseIfNoAdmin();
      throw signedOut();
    }
    await this.sessions.keepAlive(session);
    return session;
  }

  async refuseIfNoAdmin(): Promise<void> {
    if (await this.authenticator.hasAdmin()) return;
    const message = 'There is no admin yet. Open the link that the server printed when it started.';
    throw new ApiError(HttpStatus.FORBIDDEN, 'no_admin', message);
  }
}
