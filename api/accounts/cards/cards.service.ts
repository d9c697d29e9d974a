import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Sessions, signedOut } from '../../auth/sessions';
import { Clock } from '../../platform/clock';
import type { Visitor } from '../../platform/http/visitor';
import { CardSignInRequest } from '../account.dto';
import { Account, NO_PASSWORD } from '../account.entity';
import { AccountsService, refuseIfBlocked } from '../accounts.service';
import { Credentials, type SignInResult } from '../credentials';
import { newAccount } from '../new-account';
import { GuessThrottle } from './guess-throttle';
import { newNickname } from './nicknames';
import { digestOfPassphrase, newPassphrase, type Passphrase } from './passphrases';
import { SignInCard } from './sign-in-card.entity';

/** Makes accounts that are signed in to with a printed card, and checks those cards. */
@Injectable()
export class CardsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly credentials: Credentials,
    private readonly sessions: Sessions,
    private readonly throttle: GuessThrottle,
    private readonly clock: Clock,
  ) {}

  /** The digests are slow to make, so call this before the transaction that stores them. */
  async newPassphrases(count: number): Promise<Passphrase[]> {
    const passphrases = [];
    while (passphrases.length < count) passphrases.push(await newPassphrase());
    return passphrases;
  }

  /** Makes an account that has a nickname and a card. Send `ACCOUNT_CREATED` after the commit. */
  async createAccount(manager: EntityManager, { digest }: Passphrase): Promise<Account> {
    let account: Account;
    do account = newAccount({ name: newNickname(), passwordHash: NO_PASSWORD }, this.clock.now());
    while (await manager.existsBy(Account, { nameKey: account.nameKey }));
    await manager.insert(Account, account);
    await manager.insert(SignInCard, { accountId: account.id, digest });
    return account;
  }

  /** Replaces an account's card, and signs the account out everywhere. */
  async replace(manager: EntityManager, accountId: string, { digest }: Passphrase): Promise<void> {
    await manager.update(SignInCard, accountId, { digest });
    await this.sessions.closeAll(manager, accountId);
  }

  async signIn(
    { passphrase, remember }: CardSignInRequest,
    visitor: Visitor,
  ): Promise<SignInResult> {
    const card = await this.throttle.attempt(visitor.address, async () =>
      this.dataSource.manager.findOneBy(SignInCard, {
        digest: await digestOfPassphrase(passphrase),
      }),
    );
    return this.accounts.change(card.accountId, async (manager, account) => {
      refuseIfBlocked(account);
      // This write changes nothing. It waits for a card that is being replaced, and then finds no row.
      if (!(await manager.update(SignInCard, card, { digest: card.digest })).affected)
        throw signedOut();
      return this.credentials.admit(manager, account, remember, visitor);
    });
  }
}
