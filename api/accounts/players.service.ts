import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { nameKey } from '../names/name-key';
import { type Page, type SearchQuery, takePage } from '../platform/http/paging';
import { Account } from './account.entity';
import { type PlayerResponse, toPlayerResponse } from './players.dto';

/** Accounts as the admin sees them. */
@Injectable()
export class PlayersService {
  constructor(@InjectRepository(Account) private readonly accounts: Repository<Account>) {}

  /** By name. A search is for a part of a name, or the start of an address. */
  list({ search, after, limit }: SearchQuery): Promise<Page<PlayerResponse>> {
    const rows = this.accounts.createQueryBuilder('account').orderBy('account.nameKey');
    if (search) {
      rows.where('(INSTR(account.nameKey, :key) > 0 OR INSTR(account.address, :search) = 1)', {
        key: nameKey(search),
        search,
      });
    }
    if (after) rows.andWhere('account.nameKey > :after', { after });
    return takePage(rows, limit, (account) => account.nameKey, toPlayerResponse);
  }

  /** Its sessions are kept and refused, so that the player is told why, and goes on when it is lifted. */
  async setBlocked({ id }: Account, blocked: boolean): Promise<void> {
    await this.accounts.update(id, { blocked });
  }
}
