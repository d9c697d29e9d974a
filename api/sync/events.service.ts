import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Between, In, MoreThanOrEqual, Repository } from 'typeorm';
import { isDuration } from '../../engine/progress/activity';
import { eventName, type ProgressEvent } from '../../engine/progress/event';
import { MAX_BATCH_EVENTS, MEGABYTE } from '../../formats/sync';
import { AccountsService } from '../accounts/accounts.service';
import { TableLoader } from '../platform/database/table-loader';
import { charge, costOf } from './quota';
import type { EventPageResponse } from './sync.dto';
import { SyncedEvent } from './synced-event.entity';

const COLUMNS = ['account_id', 'position', 'mark', 'name', 'bytes', 'body'];
const PAGE_BYTES = MEGABYTE;

/** Each account's events: the union of all that its devices have sent. */
@Injectable()
export class EventsService {
  constructor(
    @InjectRepository(SyncedEvent) private readonly events: Repository<SyncedEvent>,
    private readonly accounts: AccountsService,
  ) {
    accounts.onDelete((manager, { id }) => manager.delete(SyncedEvent, { accountId: id }));
  }

  /** Adds those that are not there yet, all or none, and counts them. */
  add(accountId: string, events: readonly ProgressEvent[]): Promise<number> {
    // Under the account's lock, so positions are committed in order and no reader skips one.
    return this.accounts.change(accountId, async (manager, account) => {
      const where = { accountId, name: In(events.map(eventName)) };
      const stored = await manager.find(SyncedEvent, { where, select: { name: true } });
      const known = new Set(stored.map(({ name }) => name));
      const fresh = events.filter((event) => known.size < known.add(eventName(event)).size);
      const bodies = fresh.map((event) => JSON.stringify(event));
      const seconds = fresh.map((event) => (isDuration(event.seconds) ? event.seconds : 0));
      await charge(manager, account, sum(bodies.map(costOf)), sum(seconds));

      const last = (await manager.maximum(SyncedEvent, 'position', { accountId })) ?? 0;
      const mark = randomBytes(4).toString('hex');
      const loader = new TableLoader(manager, 'synced_event', COLUMNS);
      for (const [index, body] of bodies.entries()) {
        const name = eventName(fresh[index]!);
        await loader.add(
          [accountId, last + index + 1, mark, name, costOf(body), body],
          body.length,
        );
      }
      await loader.flush();
      return fresh.length;
    });
  }

  /** The next few after a cursor; or the first, if the server does not know that cursor. */
  async read(accountId: string, cursor?: string): Promise<EventPageResponse> {
    const heads = await this.events.find({
      select: { position: true, mark: true, bytes: true },
      where: { accountId, position: MoreThanOrEqual(cursor ? parseInt(cursor) : 0) },
      order: { position: 'ASC' },
      // With the cursor's own, and one to tell that there are more.
      take: MAX_BATCH_EVENTS + 2,
    });
    if (cursor && cursorOf(heads.shift()) !== cursor) {
      return Object.assign(await this.read(accountId), { restarted: true });
    }

    let bytes = 0;
    const page = heads
      .slice(0, MAX_BATCH_EVENTS)
      .filter((head, index) => (bytes += head.bytes) <= PAGE_BYTES || index === 0);
    return {
      events: await this.bodiesOf(accountId, page),
      cursor: cursorOf(page.at(-1)) ?? cursor ?? null,
      more: heads.length > page.length,
      restarted: false,
    };
  }

  async readAll(accountId: string): Promise<ProgressEvent[]> {
    const events: ProgressEvent[] = [];
    let page: EventPageResponse | undefined;
    while (page?.more ?? true) {
      page = await this.read(accountId, page?.cursor ?? undefined);
      events.push(...page.events);
    }
    return events;
  }

  private async bodiesOf(accountId: string, page: SyncedEvent[]): Promise<ProgressEvent[]> {
    if (page.length === 0) return [];
    const rows = await this.events.find({
      select: { body: true },
      where: { accountId, position: Between(page[0]!.position, page.at(-1)!.position) },
      order: { position: 'ASC' },
    });
    return rows.map(({ body }) => JSON.parse(body) as ProgressEvent);
  }
}

function cursorOf(event: SyncedEvent | undefined): string | undefined {
  return event && `${event.position}-${event.mark}`;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
