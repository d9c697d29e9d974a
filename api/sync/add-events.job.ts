import { randomBytes } from 'node:crypto';
import { type EntityManager, In } from 'typeorm';
import * as v from 'valibot';
import { CLOCK_TOLERANCE_MS } from '../../engine/classes/standing';
import { INTEGER } from '../../engine/core/schemas';
import { eventName, type ProgressEvent, timeOf } from '../../engine/progress/event';
import { MAX_BATCH_MEGABYTES } from '../../formats/sync';
import type { Account } from '../accounts/account.entity';
import { changeAccount } from '../accounts/change-account';
import { TableLoader } from '../platform/database/table-loader';
import { invalidField } from '../platform/http/api-error';
import { parseJsonBody } from '../platform/http/json-body';
import { defineJob, type JobContext } from '../platform/workers/job';
import { changeInPlayedSeconds } from './played-time';
import { addUsage, storedBytesOf, toStoredText } from './quota';
import { readEventBatch } from './sync.dto';
import { SyncedEvent } from './synced-event.entity';

const COLUMNS = [
  'account_id',
  'position',
  'mark',
  'name',
  'bytes',
  'arrived_at',
  'done_at',
  'body',
];

interface EventsUpload {
  readonly accountId: string;
  readonly body: Uint8Array;
  readonly now: number;
}

interface NewEvent {
  readonly name: string;
  readonly body: string;
  readonly event: ProgressEvent;
  readonly arrivedAt: number;
  readonly doneAt: number;
}

export const ADD_EVENTS = defineJob(__filename, 'short', addEvents);

/** Stores those of a request's events that are new, in one transaction, and gives their number. */
async function addEvents(upload: EventsUpload, { database }: JobContext): Promise<number> {
  const batch = parseJsonBody(upload.body);
  const clockErrorMs = clockErrorOf(batch.sentAt, upload.now);
  const events = readEventBatch(batch).map((event) => toNewEvent(event, upload.now, clockErrorMs));
  // The account's lock makes positions commit in order, so that no reader skips an event.
  return changeAccount(await database(), upload.accountId, (manager, account) =>
    insertNewEvents(manager, account, events),
  );
}

/** Says how far the sender's clock is ahead of the server's. */
function clockErrorOf(sentAt: unknown, now: number): number {
  if (sentAt === undefined) return 0;
  if (!v.is(INTEGER, sentAt))
    throw invalidField('sentAt', 'sentAt must be a whole number of milliseconds since 1970.');
  return Math.abs(sentAt - now) < CLOCK_TOLERANCE_MS ? 0 : sentAt - now;
}

function toNewEvent(event: ProgressEvent, arrivedAt: number, clockErrorMs: number): NewEvent {
  // An imported copy was dated by another computer's clock.
  const doneAt = timeOf(event) - (event.copyOf === undefined ? clockErrorMs : 0);
  return {
    arrivedAt,
    doneAt: Math.max(0, Math.min(doneAt, arrivedAt)),
    name: eventName(event),
    body: toStoredText(event, MAX_BATCH_MEGABYTES),
    event,
  };
}

async function insertNewEvents(
  manager: EntityManager,
  account: Account,
  events: readonly NewEvent[],
): Promise<number> {
  const accountId = account.id;
  const where = { accountId, name: In(events.map(({ name }) => name)) };
  const stored = await manager.find(SyncedEvent, { where, select: { name: true } });
  const known = new Set(stored.map(({ name }) => name));
  const fresh: NewEvent[] = [];
  for (const event of events) {
    if (!known.has(event.name)) fresh.push(event);
    known.add(event.name);
  }
  const bytes = fresh.reduce((total, { body }) => total + storedBytesOf(body), 0);
  const freshEvents = fresh.map(({ event }) => event);
  const seconds = await changeInPlayedSeconds(manager, accountId, freshEvents);
  await addUsage(manager, account, bytes, seconds);

  const last = (await manager.maximum(SyncedEvent, 'position', { accountId })) ?? 0;
  const mark = randomBytes(4).toString('hex');
  const loader = new TableLoader(manager, 'synced_event', COLUMNS);
  for (const [index, { name, body, arrivedAt, doneAt }] of fresh.entries()) {
    await loader.add([
      accountId,
      last + index + 1,
      mark,
      name,
      storedBytesOf(body),
      arrivedAt,
      doneAt,
      body,
    ]);
  }
  await loader.flush();
  return fresh.length;
}
