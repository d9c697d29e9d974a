import { isDeepStrictEqual } from 'node:util';
import { Between, type EntityManager, MoreThan, type Repository } from 'typeorm';
import { kindOfSource } from '../../../engine/classes/goals';
import { standingOf } from '../../../engine/classes/standing';
import { compareEvents, type ProgressEvent, timeOf } from '../../../engine/progress/event';
import { changeAccount } from '../../accounts/change-account';
import { defineJob, type JobContext } from '../../platform/workers/job';
import { firstPageOf, readHeaders } from '../../sync/event-pages';
import { SyncedEvent } from '../../sync/synced-event.entity';
import { AssignmentResult } from '../tables/assignment-result.entity';
import { Assignment } from '../tables/assignment.entity';
import { Member } from '../tables/member.entity';
import { PupilSummary } from '../tables/pupil-summary.entity';
import { orderOf, PupilRecord, RECORD_VERSION } from './pupil-record';

export const UPDATE_SUMMARY = defineJob(__filename, 'short', updateSummary);

/** One round of Review asks no more words than this. */
const REMAINING_KEPT = 20;

/** An event stays text until its turn, because a parsed one can take twenty times the memory. */
interface ArrivedEvent {
  readonly order: ProgressEvent;
  readonly row: SyncedEvent;
}

/** Adds a pupil's new events to their summary, and judges all their assignments by it. */
async function updateSummary(accountId: string, { database }: JobContext): Promise<void> {
  const dataSource = await database();
  const stored = await dataSource.manager.findOne(PupilSummary, {
    where: { accountId, version: RECORD_VERSION },
    select: { accountId: true, position: true, record: true },
  });
  const { record, position } = await catchUp(
    dataSource.getRepository(SyncedEvent),
    accountId,
    stored,
  );
  const summary =
    position === stored?.position
      ? undefined
      : {
          accountId,
          version: RECORD_VERSION,
          position,
          figures: record.figures(),
          record: record.pack(),
        };
  await changeAccount(dataSource, accountId, async (manager) => {
    const members = await manager.findBy(Member, { accountId, role: 'pupil' });
    // Another instance may have stored a newer summary meanwhile.
    const isOutdated = await manager.existsBy(PupilSummary, {
      accountId,
      version: RECORD_VERSION,
      position: MoreThan(position),
    });
    if (members.length === 0 || isOutdated) return;
    if (summary) await manager.upsert(PupilSummary, summary, ['accountId']);
    for (const member of members) await judgeAssignments(manager, member, record);
  });
}

async function catchUp(
  events: Repository<SyncedEvent>,
  accountId: string,
  stored: PupilSummary | null,
): Promise<{ record: PupilRecord; position: number }> {
  const earlier = stored && PupilRecord.unpack(stored.record);
  const record = earlier ?? new PupilRecord();
  const after = earlier ? stored.position : 0;
  const arrived = await readEventsAfter(events, accountId, after);
  const position = arrived.at(-1)?.row.position ?? after;
  arrived.sort((a, b) => compareEvents(a.order, b.order));
  if (arrived[0] && !record.canAdd(arrived[0].order)) return catchUp(events, accountId, null);
  for (const { row } of arrived) {
    const event = JSON.parse(row.body) as ProgressEvent;
    record.add(event, row.doneAt ?? timeOf(event), row.arrivedAt ?? 0);
  }
  return { record, position };
}

async function readEventsAfter(
  events: Repository<SyncedEvent>,
  accountId: string,
  after: number,
): Promise<ArrivedEvent[]> {
  const arrived: ArrivedEvent[] = [];
  for (;;) {
    const first = (arrived.at(-1)?.row.position ?? after) + 1;
    const last = firstPageOf(await readHeaders(events, accountId, first)).at(-1);
    const rows = last
      ? await events.find({
          where: { accountId, position: Between(first, last.position) },
          order: { position: 'ASC' },
        })
      : [];
    if (rows.length === 0) return arrived;
    for (const row of rows)
      arrived.push({ row, order: orderOf(JSON.parse(row.body) as ProgressEvent) });
  }
}

async function judgeAssignments(
  manager: EntityManager,
  { id: memberId, classId }: Member,
  record: PupilRecord,
): Promise<void> {
  const stored = new Map(
    (await manager.findBy(AssignmentResult, { memberId })).map((result) => [
      result.assignmentId,
      result,
    ]),
  );
  for (const assignment of await manager.findBy(Assignment, { classId })) {
    const { id, version, source, targets, isForAll, setAt } = assignment;
    if (!isForAll && !stored.has(id)) continue;
    const standing = standingOf(record.work, Object.assign(assignment, { setAt: setAt.getTime() }));
    const result = manager.create(AssignmentResult, {
      assignmentId: id,
      memberId,
      version,
      percent: standing.percent,
      doneAt: standing.doneAt ?? null,
      arrivedAt: standing.arrivedAt ?? null,
      remaining: standing.remaining.slice(0, REMAINING_KEPT),
      words: kindOfSource(source) === 'words' ? targets.map((key) => record.markOf(key)) : [],
    });
    if (!isDeepStrictEqual(result, stored.get(id)))
      await manager.upsert(AssignmentResult, result, ['assignmentId', 'memberId']);
  }
}
