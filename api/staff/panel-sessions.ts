import { hash, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { DataSource } from 'typeorm';
import { AccountsService, refuseIfBlocked } from '../accounts/accounts.service';
import { Credentials } from '../accounts/credentials';
import { ADMIN_HOLDER, ADMIN_SESSION_MS, AdminSessions } from '../admin/admin-sessions';
import { AdminSignInRequest } from '../admin/admin.dto';
import { Journal } from '../admin/journal';
import { Authenticator, PANEL_REALM } from '../auth/authenticator';
import type { Caller } from '../auth/caller';
import { Lockouts } from '../auth/lockouts';
import { wrongLogin } from '../auth/password.rule';
import { type OpenedSession, Sessions } from '../auth/sessions';
import { ADMIN_COOKIE, PLAYER_COOKIE } from '../platform/http/cookies';
import { visitorOf } from '../platform/http/visitor';
import { Settings } from '../platform/settings/settings';

/** Signs admins in to the panel and out of it. An admin is named by `ADMIN_LOGIN`, or is an account. */
@Injectable()
export class PanelSessions {
  constructor(
    private readonly settings: Settings,
    private readonly dataSource: DataSource,
    private readonly authenticator: Authenticator,
    private readonly admins: AdminSessions,
    private readonly accounts: AccountsService,
    private readonly credentials: Credentials,
    private readonly sessions: Sessions,
    private readonly lockouts: Lockouts,
    private readonly journal: Journal,
  ) {}

  async signIn(
    request: AdminSignInRequest,
    caller: Caller,
  ): Promise<OpenedSession & { holder: string }> {
    await this.admins.refuseIfNoAdmin();
    const { login, password, remember } = request;
    const isOfSettings = this.settings.admin && isSame(login, this.settings.admin.login);
    const named = isOfSettings ? null : await this.accounts.findByName(login);
    const account = named?.role === 'admin' ? named : undefined;
    const isRight = await (account
      ? this.credentials.isPasswordOf(account, password, caller)
      : this.checkSettings(request, caller));
    if (isRight && account) refuseIfBlocked(account);
    // Tries at other logins are not recorded. They are unlimited, and could flood the journal.
    if (account ?? isOfSettings) {
      const visitor = { ...caller.visitor, actor: account?.name ?? login };
      await this.journal.note(visitor, isRight ? 'signIn' : 'wrongPassword');
    }
    if (!isRight) throw wrongLogin();
    const realm = account ? PANEL_REALM : this.authenticator.adminRealm;
    const holder = account?.id ?? ADMIN_HOLDER;
    return {
      holder,
      ...(await this.sessions.open(
        this.dataSource.manager,
        realm,
        holder,
        ADMIN_SESSION_MS,
        remember,
      )),
    };
  }

  /** Ends every session that makes this browser an admin's, which may be that of their account. */
  async signOut(request: Request): Promise<void> {
    await this.admins.refuseIfNoAdmin();
    const { sessions, account, name } = await this.authenticator.authenticate(request);
    for (const realm of [this.authenticator.adminRealm, PANEL_REALM])
      await this.sessions.close(realm, ADMIN_COOKIE.read(request));
    if (account?.role === 'admin') await this.credentials.signOut(PLAYER_COOKIE.read(request));
    if (sessions.admin) await this.journal.note({ ...visitorOf(request), actor: name }, 'signOut');
  }

  private checkSettings({ login, password }: AdminSignInRequest, caller: Caller): Promise<boolean> {
    const { admin } = this.settings;
    const matches = admin
      ? [isSame(login, admin.login), isSame(password, admin.password)]
      : [false];
    return this.lockouts.attempt(
      { login: `admin ${login.normalize('NFKC')}`, holder: ADMIN_HOLDER, caller },
      () => Promise.resolve(matches.every(Boolean)),
    );
  }
}

/** Compares two texts in constant time, so that the timing does not show where they differ. */
function isSame(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => hash('sha256', text.normalize('NFKC'), 'buffer');
  return timingSafeEqual(digest(given), digest(expected));
}
