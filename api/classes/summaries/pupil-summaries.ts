import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { OnEvent } from '@nestjs/event-emitter';
import { Mutex } from 'async-mutex';
import { DataSource, In } from 'typeorm';
import { Account } from '../../accounts/account.entity';
import { ApiError } from '../../platform/http/api-error';
import { messageOf } from '../../platform/startup-error';
import { Workers } from '../../platform/workers/workers';
import { PROGRESS_RECEIVED, type ProgressReceivedEvent } from '../../sync/sync.events';
import { Member } from '../tables/member.entity';
import { PupilSummary } from '../tables/pupil-summary.entity';
import { RECORD_VERSION } from './pupil-record';
import { UPDATE_SUMMARY } from './update-summary.job';

/** A pupil who is at work sends an event every few seconds. Their summary is written at most this often. */
const MIN_INTERVAL_MS = 15_000;
/** A page waits this long for summaries that are behind, and is then told that they are. */
const MAX_WAIT_MS = 2000;

/** Keeps the pupils' summaries and results up to date, in a worker, as their work arrives. */
@Injectable()
export class PupilSummaries implements OnModuleDestroy {
  private readonly logger = new Logger(PupilSummaries.name);
  /** Updates run one at a time, which leaves the lane's other worker free. */
  private readonly turns = new Mutex();
  private readonly queued = new Map<string, Promise<void>>();
  private readonly resting = new Map<string, { timer: NodeJS.Timeout; hasNews: boolean }>();
  private isStopping = false;

  constructor(
    private readonly dataSource: DataSource,
    private readonly workers: Workers,
  ) {}

  @OnEvent(PROGRESS_RECEIVED)
  async noteProgress({ accountId }: Pick<ProgressReceivedEvent, 'accountId'>): Promise<void> {
    const rest = this.resting.get(accountId);
    if (rest) rest.hasNews = true;
    else if (await this.dataSource.manager.existsBy(Member, { accountId, role: 'pupil' }))
      await this.updateAndRest(accountId);
  }

  onModuleDestroy(): void {
    this.isStopping = true;
    for (const { timer } of this.resting.values()) clearTimeout(timer);
  }

  async updateClass(classId: number): Promise<void> {
    const pupils = await this.dataSource.manager.findBy(Member, { classId, role: 'pupil' });
    await Promise.all(pupils.map(({ accountId }) => this.update(accountId)));
  }

  /** Gives those of the accounts whose summaries lack some of their events. */
  async findBehind(accountIds: readonly string[]): Promise<string[]> {
    if (accountIds.length === 0) return [];
    const rows = await this.dataSource
      .createQueryBuilder(Account, 'account')
      .select('account.id', 'id')
      .leftJoin(
        PupilSummary,
        'summary',
        'summary.accountId = account.id AND summary.version = :version',
        { version: RECORD_VERSION },
      )
      .where({ id: In(accountIds) })
      .andWhere(
        'EXISTS (SELECT 1 FROM synced_event WHERE synced_event.account_id = account.id AND synced_event.position = COALESCE(summary.position, 0) + 1)',
      )
      .getRawMany<{ id: string }>();
    return rows.map(({ id }) => id);
  }

  /** Has these summaries updated now, and says whether that was done within a short wait. */
  async hurry(accountIds: Iterable<string>): Promise<boolean> {
    const updates = Promise.all(Array.from(accountIds, (accountId) => this.update(accountId)));
    return Promise.race([updates.then(() => true), sleep(MAX_WAIT_MS, false, { ref: false })]);
  }

  private updateAndRest(accountId: string): Promise<void> {
    const endRest = (): void => {
      this.resting.delete(accountId);
      if (rest.hasNews) void this.updateAndRest(accountId);
    };
    const rest = { timer: setTimeout(endRest, MIN_INTERVAL_MS).unref(), hasNews: false };
    this.resting.set(accountId, rest);
    return this.update(accountId);
  }

  /** It never fails. A summary that is left behind is noticed, and tried again, by the next report. */
  private update(accountId: string): Promise<void> {
    const waiting =
      this.queued.get(accountId) ??
      this.turns
        .runExclusive(async () => {
          this.queued.delete(accountId);
          if (!this.isStopping) await this.workers.run(UPDATE_SUMMARY, accountId);
        })
        .catch((error: unknown) => {
          const isDeleted = error instanceof ApiError && error.code === 'signed_out';
          if (!isDeleted && !this.isStopping)
            this.logger.warn(`A pupil's summary was not updated: ${messageOf(error)}.`);
        });
    this.queued.set(accountId, waiting);
    return waiting;
  }
}
