import { Between, MoreThanOrEqual, type Repository } from 'typeorm';
import { MAX_BATCH_EVENTS, MEGABYTE } from '../../formats/sync';
import type { SyncedEvent } from './synced-event.entity';

const PAGE_BYTES = MEGABYTE;

type Events = Repository<SyncedEvent>;
export type EventHead = Pick<SyncedEvent, 'position' | 'mark' | 'bytes'>;

export interface EventPage {
  /** The JSON of each event, in the order of arrival. */
  readonly bodies: readonly string[];
  readonly cursor: string | null;
  readonly more: boolean;
  readonly restarted: boolean;
}

/** The next few after a cursor; or the first, if the server does not know that cursor. */
export async function readEventPage(
  events: Events,
  accountId: string,
  cursor?: string,
): Promise<EventPage> {
  const heads = await readHeads(events, accountId, cursor ? parseInt(cursor) : 0);
  if (cursor && cursorOf(heads.shift()) !== cursor) {
    return { ...(await readEventPage(events, accountId)), restarted: true };
  }
  const page = firstPageOf(heads);
  return {
    bodies: await readBodies(events, accountId, page),
    cursor: cursorOf(page.at(-1)) ?? cursor ?? null,
    more: heads.length > page.length,
    restarted: false,
  };
}

/** Enough for a page, with the cursor's own and one more that tells whether the page is the last. */
export function readHeads(events: Events, accountId: string, from = 0): Promise<EventHead[]> {
  return events.find({
    select: { position: true, mark: true, bytes: true },
    where: { accountId, position: MoreThanOrEqual(from) },
    order: { position: 'ASC' },
    take: MAX_BATCH_EVENTS + 2,
  });
}

export function firstPageOf(heads: readonly EventHead[]): EventHead[] {
  let bytes = 0;
  return heads
    .slice(0, MAX_BATCH_EVENTS)
    .filter((head, index) => (bytes += head.bytes) <= PAGE_BYTES || index === 0);
}

export function cursorOf(head: EventHead | undefined): string | undefined {
  return head && `${head.position}-${head.mark}`;
}

async function readBodies(events: Events, accountId: string, page: EventHead[]): Promise<string[]> {
  if (page.length === 0) return [];
  const rows = await events.find({
    select: { body: true },
    where: { accountId, position: Between(page[0]!.position, page.at(-1)!.position) },
    order: { position: 'ASC' },
  });
  return rows.map(({ body }) => body);
}
