import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { DAY_MS, HOUR_MS } from '../../engine/core/time';
import { PLAYER_REALM } from '../auth/authenticator';
import type { Caller } from '../auth/caller';
import { Lockouts } from '../auth/lockouts';
import { wrongLogin } from '../auth/password.rule';
import { Sessions } from '../auth/sessions';
import { nameKey } from '../names/name-key';
import { refuseRudeName } from '../names/player-name.rule';
import { Clock } from '../platform/clock';
import { Events } from '../platform/events';
import { ApiError } from '../platform/http/api-error';
import type { Visitor } from '../platform/http/visitor';
import type { ChangePasswordRequest, RegisterRequest, SignInRequest } from './account.dto';
import { Account, NO_PASSWORD } from './account.entity';
import { ACCOUNT_CREATED } from './accounts.events';
import { AccountsService, nameTaken, type Player, refuseIfBlocked } from './accounts.service';
import type { AccountChange } from './change-account';
import { type AccountFields, newAccount } from './new-account';
import { inPasswordQueue } from './password-queue';
import { generatePassword, hashPassword, verifyPassword } from './passwords';
import { SignInHistory } from './sign-in-history';

export const REMEMBERED_MS = 180 * DAY_MS;
/** A session that is not remembered ends after this long, even while a page stays open. */
export const UNREMEMBERED_MS = 12 * HOUR_MS;

export interface SignInResult {
  readonly account: Account;
  readonly token: string;
}

/** This service does everything that needs a player's password or ends a player's sessions. */
@Injectable()
export class Credentials {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly sessions: Sessions,
    private readonly lockouts: Lockouts,
    private readonly history: SignInHistory,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  register({ name, password, remember }: RegisterRequest, visitor: Visitor): Promise<SignInResult> {
    return this.createAccount({ name, password, ...visitor }, async (manager, account) => {
      await this.history.note(account.id, 'registered', visitor, manager);
      return this.openSession(manager, account, remember);
    });
  }

  /** Makes an account with a password, and does `work` in the same transaction. */
  async createAccount<T>(
    { password, ...fields }: Omit<AccountFields, 'passwordHash'> & { readonly password: string },
    work: AccountChange<T>,
  ): Promise<T> {
    const { name } = fields;
    refuseRudeName(name, 'name');
    if (await this.accounts.findByName(name)) throw nameTaken('name');
    const passwordHash = await inPasswordQueue(() => hashPassword(password));
    const account = newAccount({ ...fields, passwordHash }, this.clock.now());
    const insert = async (manager: EntityManager): Promise<T> => {
      await manager.insert(Account, account);
      return work(manager, account);
    };
    const result = await this.dataSource.transaction(insert).catch(async (error: unknown) => {
      throw (await this.accounts.findByName(name)) ? nameTaken('name') : error;
    });
    // New players often try to sign in before they register, which may have locked the name.
    await this.lockouts
      .unlock(loginOf(account.nameKey))
      .finally(() => this.events.send(ACCOUNT_CREATED, { accountId: account.id, name }));
    return result;
  }

  async signIn({ name, password, remember }: SignInRequest, caller: Caller): Promise<SignInResult> {
    const { visitor } = caller;
    const found = await this.accounts.findByName(name);
    const isRight = await inPasswordQueue(() =>
      this.checkPassword(nameKey(name), found, password, caller),
    );
    if (!isRight || !found) throw wrongLogin();
    if (found.blocked) await this.history.note(found.id, 'blocked', visitor);
    refuseIfBlocked(found);
    return this.accounts.change(found.id, async (manager, account) => {
      // The password was changed while the old one was being checked.
      if (account.passwordHash !== found.passwordHash) throw wrongLogin();
      return this.admit(manager, account, remember, visitor);
    });
  }

  /** Records a sign-in whose password or card was right, and opens its session. */
  async admit(
    manager: EntityManager,
    account: Account,
    remember: boolean,
    visitor: Visitor,
  ): Promise<SignInResult> {
    await manager.update(Account, account.id, { seenAt: this.clock.now(), ...visitor });
    await this.history.note(account.id, 'signedIn', visitor, manager);
    return this.openSession(manager, account, remember);
  }

  async signOut(token: string | undefined): Promise<void> {
    await this.sessions.close(PLAYER_REALM, token);
  }

  signOutElsewhere({ account, session }: Player): Promise<void> {
    return this.sessions.closeAll(this.dataSource.manager, account.id, session);
  }

  /** Changes the player's password, and ends all their other sessions. */
  async change(player: Player, request: ChangePasswordRequest, caller: Caller): Promise<void> {
    await this.confirm(player, request.password, caller);
    const passwordHash = await inPasswordQueue(() => hashPassword(request.newPassword));
    await this.accounts.change(player.account.id, async (manager, account) => {
      if (account.passwordHash !== player.account.passwordHash) throw wrongPassword();
      await manager.update(Account, account.id, { passwordHash });
      await this.sessions.closeAll(manager, account.id, player.session);
      await this.history.note(account.id, 'changedPassword', caller.visitor, manager);
    });
  }

  /**
   * Gives an account a random password, returns it, and ends all its sessions and lockouts. Only
   * the admin does this, so it skips the password queue.
   */
  async reset({ id, nameKey: key }: Account): Promise<string> {
    const password = generatePassword();
    const passwordHash = await hashPassword(password);
    await this.accounts.change(id, async (manager) => {
      await manager.update(Account, id, { passwordHash });
      await this.sessions.closeAll(manager, id);
    });
    await this.lockouts.unlock(loginOf(key));
    return password;
  }

  /**
   * Checks the password again, before a step that somebody at an unattended computer must not be
   * able to take.
   */
  async confirm({ account }: Player, password: string, caller: Caller): Promise<void> {
    if (!(await this.isPasswordOf(account, password, caller))) throw wrongPassword();
  }

  isPasswordOf(account: Account, password: string, caller: Caller): Promise<boolean> {
    return inPasswordQueue(() => this.checkPassword(account.nameKey, account, password, caller));
  }

  /**
   * An unknown name is refused faster than a wrong password. That reveals no secret, because the
   * Start screen already tells which names are taken.
   */
  private async checkPassword(
    key: string,
    account: Account | null,
    password: string,
    caller: Caller,
  ): Promise<boolean> {
    const isRight = await this.lockouts.attempt(
      { login: loginOf(key), holder: account?.id, caller },
      async () =>
        account !== null &&
        account.passwordHash !== NO_PASSWORD &&
        verifyPassword(password, account.passwordHash),
    );
    if (account && !isRight) await this.history.note(account.id, 'wrongPassword', caller.visitor);
    return isRight;
  }

  async openSession(
    manager: EntityManager,
    account: Account,
    remember: boolean,
  ): Promise<SignInResult> {
    const ms = remember ? REMEMBERED_MS : UNREMEMBERED_MS;
    const { token } = await this.sessions.open(manager, PLAYER_REALM, account.id, ms, remember);
    return { account, token };
  }
}

export function loginOf(key: string): string {
  return `${PLAYER_REALM} ${key}`;
}

function wrongPassword(): ApiError {
  return new ApiError(HttpStatus.FORBIDDEN, 'wrong_password', 'The password is wrong.', 'password');
}
