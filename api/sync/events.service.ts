import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThanOrEqual, Repository } from 'typeorm';
import { DeletedAccounts } from '../accounts/deleted-accounts';
import { Clock } from '../platform/clock';
import { Events } from '../platform/events';
import { UploadSpace } from '../platform/http/upload-space';
import { createPause } from '../platform/workers/slices';
import { Workers } from '../platform/workers/workers';
import { ADD_EVENTS } from './add-events.job';
import { cursorOf, firstPageOf, readEventPage, readHeaders } from './event-pages';
import { PROGRESS_RECEIVED } from './sync.events';
import { SyncedEvent } from './synced-event.entity';

/** Stores each account's progress events, which are the union of all that its devices have sent. */
@Injectable()
export class SyncedEventsService {
  constructor(
    @InjectRepository(SyncedEvent) private readonly events: Repository<SyncedEvent>,
    private readonly workers: Workers,
    private readonly space: UploadSpace,
    private readonly nestEvents: Events,
    private readonly clock: Clock,
    deleted: DeletedAccounts,
  ) {
    deleted.onSweep((accountId) => this.deleteAll(accountId));
  }

  /** Stores the events in a request's body, and gives the number of those that were new. */
  async add(accountId: string, body: Uint8Array): Promise<number> {
    await this.space.check(body.length);
    const added = await this.workers.runOnBody(ADD_EVENTS, {
      accountId,
      body,
      now: this.clock.now().getTime(),
    });
    if (added > 0) this.nestEvents.send(PROGRESS_RECEIVED, { accountId, added });
    return added;
  }

  /**
   * Gives a page as JSON. Its events are not parsed, because large ones would block the event loop.
   */
  async readJson(accountId: string, cursor?: string): Promise<string> {
    const { bodies, ...rest } = await readEventPage(this.events, accountId, cursor);
    return `{"events":[${bodies.join()}],${JSON.stringify(rest).slice(1)}`;
  }

  /** Gives the cursor of the account's newest event, which changes whenever an event is added. */
  async lastCursor(accountId: string): Promise<string | undefined> {
    const [last] = await this.events.find({
      select: { position: true, mark: true, bytes: true },
      where: { accountId },
      order: { position: 'DESC' },
      take: 1,
    });
    return cursorOf(last);
  }

  private async deleteAll(accountId: string): Promise<void> {
    const pause = createPause();
    for (;;) {
      const last = firstPageOf(await readHeaders(this.events, accountId)).at(-1);
      if (!last) return;
      await this.events.delete({ accountId, position: LessThanOrEqual(last.position) });
      await pause();
    }
  }
}
