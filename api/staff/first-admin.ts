import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { DAY_MS } from '../../engine/core/time';
import { Credentials, type SignInResult } from '../accounts/credentials';
import { Journal } from '../admin/journal';
import { Authenticator } from '../auth/authenticator';
import { Session } from '../auth/session.entity';
import { Sessions } from '../auth/sessions';
import { ApiError } from '../platform/http/api-error';
import type { Visitor } from '../platform/http/visitor';
import { FirstAdminRequest } from './staff.dto';

/** The link's token is stored as a session of this realm and holder, which signs nobody in. */
const REALM = 'first-admin';
const LINK_DAYS = 7;

/** While there is no admin, whoever can read the server's output may become the first. */
@Injectable()
export class FirstAdmin {
  constructor(
    private readonly dataSource: DataSource,
    private readonly authenticator: Authenticator,
    private readonly sessions: Sessions,
    private readonly credentials: Credentials,
    private readonly journal: Journal,
  ) {}

  async isWanted(): Promise<boolean> {
    return !(await this.authenticator.hasAdmin());
  }

  /** Gives the token of a new link, or undefined if there is an admin. */
  async issueToken(): Promise<string | undefined> {
    if (!(await this.isWanted())) return undefined;
    return (
      await this.sessions.open(this.dataSource.manager, REALM, REALM, LINK_DAYS * DAY_MS, true)
    ).token;
  }

  async create(
    { token, name, password, remember }: FirstAdminRequest,
    visitor: Visitor,
  ): Promise<SignInResult> {
    if (!(await this.sessions.find(REALM, token)) || !(await this.isWanted())) throw usedLink();
    const signedIn = await this.credentials.createAccount(
      { name, password, role: 'admin', ...visitor },
      async (manager, account) => {
        // Of two requests at once, only one finds links to delete.
        if (!(await manager.delete(Session, { holder: REALM })).affected) throw usedLink();
        return this.credentials.openSession(manager, account, remember);
      },
    );
    await this.journal.note({ ...visitor, actor: name }, 'addAdmin', name);
    return signedIn;
  }
}

function usedLink(): ApiError {
  const message = `This link is wrong, has been used, or is over ${LINK_DAYS} days old. While there is no admin, the server prints a new one when it starts.`;
  return new ApiError(HttpStatus.FORBIDDEN, 'used_link', message);
}
