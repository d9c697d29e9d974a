import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { Sessions, signedOut } from '../../auth/sessions';
import { Clock } from '../../platform/clock';
import type { Visitor } from '../../platform/http/visitor';
import { CardSignInRequest } from '../account.dto';
import { Account, NO_PASSWORD } from '../account.entity';
import { AccountsService, refuseIfBlocked } from '../accounts.service';
import { Credentials, type SignInResult } from '../credentials';
import { newAccount } from '../new-account';
import { GuessThrottle } from '../../auth/guess-throttle';
import { newNickname } from './nicknames';
import { digestOfPassphrase, newPassphrase, type Passphrase, versionOfCard } from './passphrases';
import { SignInCard } from './sign-in-card.entity';

/** Makes accounts that are signed in to with a printed card, and checks those cards. */
@Injectable()
export class CardsService {
  private readonly throttle: GuessThrottle;

  constructor(
    private readonly dataSource: DataSource,
    private readonly accounts: AccountsService,
    private readonly credentials: Credentials,
    private readonly sessions: Sessions,
    private readonly clock: Clock,
  ) {
    this.throttle = new GuessThrottle(clock, {
      status: HttpStatus.UNAUTHORIZED,
      code: 'wrong_card',
      message: 'No card has that passphrase.',
    });
  }

  /** The digests are slow to make, so call this before the transaction that stores them. */
  async newPassphrases(count: number): Promise<Passphrase[]> {
    const passphrases = [];
    while (passphrases.length < count) passphrases.push(await newPassphrase());
    return passphrases;
  }

  /**
   * Makes an account with a nickname for each card. Send `ACCOUNT_CREATED` after the commit. Few
   * statements are used, because on SQLite every read waits for the transaction.
   */
  async createAccounts(
    manager: EntityManager,
    passphrases: readonly Passphrase[],
  ): Promise<Account[]> {
    const byNameKey = new Map<string, Account>();
    while (byNameKey.size < passphrases.length) {
      const account = newAccount(
        { name: newNickname(), passwordHash: NO_PASSWORD },
        this.clock.now(),
      );
      byNameKey.set(account.nameKey, account);
      if (byNameKey.size < passphrases.length) continue;
      const where = { nameKey: In([...byNameKey.keys()]) };
      for (const { nameKey } of await manager.find(Account, { where, select: { nameKey: true } }))
        byNameKey.delete(nameKey);
    }
    const accounts = [...byNameKey.values()];
    await manager.insert(Account, accounts);
    await insertCards(
      manager,
      accounts.map(({ id }) => id),
      passphrases,
    );
    return accounts;
  }

  /** Replaces the accounts' cards, and signs the accounts out everywhere. */
  async replace(
    manager: EntityManager,
    accountIds: readonly string[],
    passphrases: readonly Passphrase[],
  ): Promise<void> {
    await manager.delete(SignInCard, { accountId: In(accountIds) });
    await insertCards(manager, accountIds, passphrases);
    await this.sessions.closeAllOf(manager, accountIds);
  }

  /** Gives the version of each account's card, by the account's id. */
  async versionsOf(accountIds: readonly string[]): Promise<Map<string, string>> {
    const cards = await this.dataSource.manager.findBy(SignInCard, { accountId: In(accountIds) });
    return new Map(cards.map((card) => [card.accountId, versionOfCard(card)]));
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

async function insertCards(
  manager: EntityManager,
  accountIds: readonly string[],
  passphrases: readonly Passphrase[],
): Promise<void> {
  await manager.insert(
    SignInCard,
    accountIds.map((accountId, place) => ({ accountId, digest: passphrases[place]!.digest })),
  );
}
