import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, LessThan, Repository } from 'typeorm';
import { DAY_MS } from '../../engine/core/time';
import { CleanupService, deleteInBatches } from '../platform/cleanup.service';
import { Clock, fromNow } from '../platform/clock';
import { newestFirst, type Page, type PageQuery, takePage } from '../platform/http/paging';
import type { Visitor } from '../platform/http/visitor';
import { AccountsService } from './accounts.service';
import type { SignInResponse } from './players.dto';
import { type Outcome, SignIn } from './sign-in.entity';

const KEPT_DAYS = 90;

@Injectable()
export class SignInHistory {
  constructor(
    @InjectRepository(SignIn) private readonly signIns: Repository<SignIn>,
    private readonly clock: Clock,
    accounts: AccountsService,
    cleanup: CleanupService,
  ) {
    accounts.onDelete((manager, { id }) => manager.delete(SignIn, { accountId: id }));
    cleanup.add('Purging old sign-ins', () =>
      deleteInBatches(signIns, { at: LessThan(fromNow(clock, -KEPT_DAYS * DAY_MS)) }),
    );
  }

  async note(
    accountId: string,
    outcome: Outcome,
    visitor: Visitor,
    manager: EntityManager = this.signIns.manager,
  ): Promise<void> {
    await manager.insert(SignIn, { ...visitor, accountId, outcome, at: this.clock.now() });
  }

  list(accountId: string, { after, limit }: PageQuery): Promise<Page<SignInResponse>> {
    const rows = this.signIns.createQueryBuilder('line').useIndex('sign_in_account');
    return takePage(
      newestFirst(rows.where({ accountId }), after),
      limit,
      ({ id }) => id,
      ({ id, at, outcome, address, device }) => ({
        id,
        at: at.toISOString(),
        outcome,
        address,
        device,
      }),
    );
  }
}
