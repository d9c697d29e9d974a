import { createHash, timingSafeEqual } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { HOUR_MS } from '../../engine/core/time';
import type { Caller } from '../auth/caller';
import { Lockouts } from '../auth/lockouts';
import { wrongLogin } from '../auth/password.rule';
import type { Session } from '../auth/session.entity';
import { Sessions, signedOut } from '../auth/sessions';
import { ApiError } from '../platform/http/api-error';
import type { Visitor } from '../platform/http/visitor';
import { type AdminSettings, Settings } from '../platform/settings/settings';
import type { AdminSignInRequest } from './admin.dto';
import { Journal } from './journal';

export const ADMIN_SESSION_MS = 12 * HOUR_MS;
/** It stands where a player's session has the account's id. */
export const ADMIN_HOLDER = 'admin';

@Injectable()
export class AdminSessions {
  constructor(
    private readonly settings: Settings,
    private readonly dataSource: DataSource,
    private readonly sessions: Sessions,
    private readonly lockouts: Lockouts,
    private readonly journal: Journal,
  ) {}

  /** Gives the token. */
  async signIn({ login, password, remember }: AdminSignInRequest, caller: Caller): Promise<string> {
    const admin = this.admin();
    const isLogin = isSame(login, admin.login);
    const isPassword = isSame(password, admin.password);
    const isRight = await this.lockouts.attempt(
      { login: `admin ${login.normalize('NFKC')}`, holder: ADMIN_HOLDER, caller },
      () => Promise.resolve(isLogin && isPassword),
    );
    // There is no end of other logins to try, so those could flood the journal.
    if (isLogin) await this.journal.note(caller.visitor, isRight ? 'signIn' : 'wrongPassword');
    if (!isRight) throw wrongLogin();
    const { manager } = this.dataSource;
    return this.sessions.open(manager, this.realm(), ADMIN_HOLDER, ADMIN_SESSION_MS, remember);
  }

  async signOut(token: string | undefined, visitor: Visitor): Promise<void> {
    if (await this.sessions.close(this.realm(), token)) await this.journal.note(visitor, 'signOut');
  }

  async require(token: string | undefined): Promise<Session> {
    const session = await this.sessions.find(this.realm(), token);
    if (!session) throw signedOut();
    return session;
  }

  /** So a new login or password ends every session. */
  private realm(): string {
    return JSON.stringify(this.admin());
  }

  private admin(): AdminSettings {
    if (this.settings.admin) return this.settings.admin;
    const message = 'There is no admin: ADMIN_LOGIN and ADMIN_PASSWORD are unset.';
    throw new ApiError(HttpStatus.FORBIDDEN, 'no_admin', message);
  }
}

/** Takes as long wherever they differ. */
function isSame(given: string, expected: string): boolean {
  const digest = (text: string): Buffer =>
    createHash('sha256').update(text.normalize('NFKC')).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
