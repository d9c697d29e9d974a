import { HttpStatus, Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, In, Repository } from 'typeorm';
import { MINUTE_MS } from '../../engine/core/time';
import { Authenticator, PLAYER_REALM, type UserRequest } from '../auth/authenticator';
import type { Session } from '../auth/session.entity';
import { Sessions } from '../auth/sessions';
import { writeBestEffort } from '../auth/write-best-effort';
import { nameKey } from '../names/name-key';
import { Clock } from '../platform/clock';
import { Events } from '../platform/events';
import { ApiError, notFound } from '../platform/http/api-error';
import type { Visitor } from '../platform/http/visitor';
import { Account } from './account.entity';
import { ACCOUNT_DELETED } from './accounts.events';
import { type AccountChange, changeAccount } from './change-account';
import { DeletedAccounts } from './deleted-accounts';

/** A visit is recorded at most this often, so that a page's polling does not write each time. */
const VISIT_INTERVAL_MS = 5 * MINUTE_MS;

/** A player is somebody who is signed in to an account. */
export interface Player {
  readonly account: Account;
  readonly session: Session;
}

type Eraser = (manager: EntityManager, account: Account) => Promise<unknown>;

/** This service is what other modules use to find, change and delete accounts. */
@Injectable()
export class AccountsService {
  private readonly erasers: Eraser[] = [];

  constructor(
    @InjectRepository(Account) private readonly accounts: Repository<Account>,
    private readonly authenticator: Authenticator,
    private readonly sessions: Sessions,
    private readonly deleted: DeletedAccounts,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  async find(id: string): Promise<Account> {
    const account = await this.accounts.findOneBy({ id });
    if (!account) throw notFound('player');
    return account;
  }

  findByName(name: string): Promise<Account | null> {
    return this.accounts.findOneBy({ nameKey: nameKey(name) });
  }

  /** Gives those of the ids that no account has. */
  async findMissingIds(ids: readonly string[]): Promise<string[]> {
    const found = await this.accounts.find({ select: { id: true }, where: { id: In(ids) } });
    return ids.filter((id) => !found.some((account) => account.id === id));
  }

  /** Gives the player who sent a request, blocked or not. */
  async identify(request: UserRequest): Promise<Player | undefined> {
    const { sessions, account } = await this.authenticator.authenticate(request);
    if (!sessions.player) return undefined;
    await this.sessions.keepAlive(sessions.player);
    return { account: account as Account, session: sessions.player };
  }

  /**
   * Gives the account that has this name, if any. Throws unless `token` is that account's session
   * and the account is not blocked.
   */
  async claimName(name: string, token: string | undefined): Promise<Account | undefined> {
    const owner = await this.findByName(name);
    if (!owner) return undefined;
    const session = await this.sessions.find(PLAYER_REALM, token);
    if (session?.holder !== owner.id) throw nameTaken('playerName');
    await this.sessions.keepAlive(session);
    refuseIfBlocked(owner);
    return owner;
  }

  async recordVisit({ id, seenAt }: Account, visitor: () => Visitor): Promise<void> {
    const now = this.clock.now();
    if (Math.abs(now.getTime() - seenAt.getTime()) < VISIT_INTERVAL_MS) return;
    await writeBestEffort(this.accounts.update(id, { seenAt: now, ...visitor() }));
  }

  change<T>(id: string, work: AccountChange<T>): Promise<T> {
    return changeAccount(this.accounts.manager.dataSource, id, work);
  }

  /**
   * Registers a function that deletes a module's data of a player, in the transaction that deletes
   * the account. Call it from a constructor.
   */
  onDelete(eraser: Eraser): void {
    this.erasers.push(eraser);
  }

  /** Deletes an account, with all that any module has stored about it. */
  async delete(id: string): Promise<void> {
    const { name } = await this.change(id, async (manager, account) => {
      for (const erase of this.erasers) await erase(manager, account);
      await this.sessions.closeAll(manager, id);
      await manager.delete(Account, id);
      await this.deleted.add(manager, id);
      return account;
    });
    await this.deleted.sweep(id);
    this.events.send(ACCOUNT_DELETED, { accountId: id, name });
  }
}

export function refuseIfBlocked({ blocked }: Pick<Account, 'blocked'>): void {
  if (!blocked) return;
  throw new ApiError(HttpStatus.FORBIDDEN, 'blocked', 'The admin has blocked this account.');
}

export function nameTaken(field: string): ApiError {
  const message = `${field} belongs to an account. Sign in to it, or choose another.`;
  return new ApiError(HttpStatus.CONFLICT, 'name_taken', message, field);
}
