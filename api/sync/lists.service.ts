import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, Repository } from 'typeorm';
import type { OwnList } from '../../formats/progress';
import { MAX_ACCOUNT_LISTS } from '../../formats/sync';
import { AccountsService } from '../accounts/accounts.service';
import { notFound } from '../platform/http/api-error';
import { accountFull, charge, costOf } from './quota';
import type { ListVersion } from './sync.dto';
import { SyncedList } from './synced-list.entity';

const HEAD = { id: true, changedAt: true, bytes: true };

/** Each account's own word lists. That one was deleted is told by an event, which the page acts on. */
@Injectable()
export class ListsService {
  constructor(
    @InjectRepository(SyncedList) private readonly lists: Repository<SyncedList>,
    private readonly accounts: AccountsService,
  ) {
    accounts.onDelete((manager, { id }) => manager.delete(SyncedList, { accountId: id }));
  }

  async versions(accountId: string): Promise<ListVersion[]> {
    const rows = await this.lists.find({ where: { accountId }, select: HEAD });
    return rows.map(({ id, changedAt }) => ({ id, changedAt }));
  }

  async find(accountId: string, id: string): Promise<OwnList> {
    const row = await this.lists.findOneBy({ accountId, id });
    if (!row) throw notFound('list');
    return JSON.parse(row.body) as OwnList;
  }

  /** Of two copies, the later stands. */
  save(accountId: string, { id, name, changedAt, words }: OwnList): Promise<void> {
    const body = JSON.stringify({ id, name, changedAt, words });
    const bytes = costOf(body);
    return this.accounts.change(accountId, async (manager, account) => {
      const old = await headOf(manager, accountId, id);
      if (old && old.changedAt >= changedAt) return;
      if (!old && (await manager.countBy(SyncedList, { accountId })) >= MAX_ACCOUNT_LISTS) {
        throw accountFull(`${MAX_ACCOUNT_LISTS} lists`);
      }
      await charge(manager, account, bytes - (old?.bytes ?? 0));
      if (old) await manager.update(SyncedList, { accountId, id }, { changedAt, bytes, body });
      else await manager.insert(SyncedList, { accountId, id, changedAt, bytes, body });
    });
  }

  delete(accountId: string, id: string): Promise<void> {
    return this.accounts.change(accountId, async (manager, account) => {
      const old = await headOf(manager, accountId, id);
      if (!old) return;
      await manager.delete(SyncedList, { accountId, id });
      await charge(manager, account, -old.bytes);
    });
  }
}

function headOf(manager: EntityManager, accountId: string, id: string): Promise<SyncedList | null> {
  return manager.findOne(SyncedList, { where: { accountId, id }, select: HEAD });
}
