import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '../auth/caller';
import { KnownBrowsers } from '../auth/known-browsers';
import { PLAYER_COOKIE } from '../platform/http/cookies';
import { AccountResponse, toAccountResponse } from './account.dto';
import { NO_PASSWORD } from './account.entity';
import { Credentials, REMEMBERED_MS, type SignInResult } from './credentials';

/** Every way of signing in to an account ends here. */
@Injectable()
export class SignInCookies {
  constructor(
    private readonly credentials: Credentials,
    private readonly browsers: KnownBrowsers,
  ) {}

  /** Sets the new session's cookie, and ends the session whose cookie it replaces. */
  async finishSignIn(
    signedIn: SignInResult,
    remember: boolean,
    caller: Caller,
    response: Response,
  ): Promise<AccountResponse> {
    await this.credentials.signOut(PLAYER_COOKIE.read(response.req));
    PLAYER_COOKIE.set(response, signedIn.token, remember ? REMEMBERED_MS : undefined);
    // Being known protects only a password from being locked.
    if (signedIn.account.passwordHash !== NO_PASSWORD)
      await this.browsers.add(signedIn.account.id, caller, response);
    return toAccountResponse(signedIn.account);
  }
}
