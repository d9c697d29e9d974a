import { createHash } from 'node:crypto';
import { Injectable, Logger } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, In, IsNull, Not, Repository } from 'typeorm';
import { CleanupService } from '../platform/cleanup.service';
import { messageOf } from '../platform/startup-error';
import { DeletedAccount } from './deleted-account.entity';

type Sweeper = (accountId: string) => Promise<void>;

/** Remembers which accounts were deleted, and deletes what was too large to go in their transaction. */
@Injectable()
export class DeletedAccounts {
  private readonly logger = new Logger(DeletedAccounts.name);
  private readonly sweepers: Sweeper[] = [];

  constructor(
    @InjectRepository(DeletedAccount) private readonly deleted: Repository<DeletedAccount>,
    cleanup: CleanupService,
  ) {
    cleanup.add('Finishing the deletion of accounts', async () => {
      for (const { pendingId } of await deleted.findBy({ pendingId: Not(IsNull()) })) {
        await this.sweep(pendingId!);
      }
    });
  }

  /**
   * A module that stores many rows of a player's, which nobody else can see, says here how to
   * delete them in slices. The sweeper may be cut short and run again. Call it from a constructor.
   */
  onSweep(sweeper: Sweeper): void {
    this.sweepers.push(sweeper);
  }

  /** Call it in the transaction that deletes the account, and `sweep` after that. */
  async add(manager: EntityManager, id: string): Promise<void> {
    await manager.insert(DeletedAccount, { digest: digestOf(id), pendingId: id });
  }

  /** It never fails, since the account is gone already. What is left is swept within the hour. */
  async sweep(id: string): Promise<void> {
    try {
      for (const sweeper of this.sweepers) await sweeper(id);
      await this.deleted.update(digestOf(id), { pendingId: null });
    } catch (error) {
      this.logger.warn(`A deleted account's rows are left for the next hour: ${messageOf(error)}.`);
    }
  }

  /** Gives those of the ids whose accounts were deleted. */
  async among(ids: readonly string[]): Promise<string[]> {
    const rows = await this.deleted.findBy({ digest: In(ids.map(digestOf)) });
    const digests = new Set(rows.map(({ digest }) => digest));
    return ids.filter((id) => digests.has(digestOf(id)));
  }
}

function digestOf(id: string): string {
  return createHash('sha256').update(id).digest('hex');
}
