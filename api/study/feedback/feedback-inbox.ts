import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In, LessThan } from 'typeorm';
import { DAY_MS } from '../../../engine/core/time';
import { wordOfId } from '../../../engine/study';
import { hasOtherAnswer } from '../../../formats/study/compare-questions';
import { CleanupService, deleteInBatches } from '../../platform/cleanup.service';
import { Clock, fromNow } from '../../platform/clock';
import { isMysql } from '../../platform/database/dialect';
import { ApiError, notFound } from '../../platform/http/api-error';
import { createPause } from '../../platform/workers/slices';
import { BankPart } from '../courses/bank-part';
import { Courses } from '../courses/courses';
import type { CourseRow } from '../tables/course.entity';
import { FeedbackReceipt } from '../tables/feedback-receipt.entity';
import { QuestionReport } from '../tables/question-report.entity';
import { questionAt } from '../tables/question-rows';
import { QuestionRow } from '../tables/question.entity';
import type { AnswersRequest, ReportRequest } from './feedback.dto';

const RECEIPT_DAYS = 7;
const RESOLVED_DAYS = 90;
const MAX_OPEN_REPORTS = 5000;
/** As if every question had had this many right answers, so that one slip tops no list. */
const PRIOR_ANSWERS = 5;

/** Takes what learners send about questions. None of it says who they are. */
@Injectable()
export class FeedbackInbox {
  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
    private readonly bank: BankPart,
    private readonly clock: Clock,
    cleanup: CleanupService,
  ) {
    const before = (days: number): object => ({ at: LessThan(fromNow(clock, -days * DAY_MS)) });
    cleanup.add('Purging old feedback', async () => {
      await deleteInBatches(dataSource.getRepository(FeedbackReceipt), before(RECEIPT_DAYS));
      const resolved = { resolved: true, ...before(RESOLVED_DAYS) };
      await deleteInBatches(dataSource.getRepository(QuestionReport), resolved);
    });
  }

  /** An answer counts only if it was marked against the right answer that its question has now. */
  async count(course: string, request: AnswersRequest): Promise<void> {
    const { receipt, right, wrong } = request;
    const { settings } = await this.findCourse(course, request.identity);
    const answered = [...new Set([...right, ...wrong])];
    const words = settings.fromBank ? await this.bank.known(answered) : [];
    const questions = await this.stillValid(course, answered, request.versions ?? {});
    // They go in one order, or two senders could each wait for the other's row.
    const codes = [...words, ...questions].sort();
    if (codes.length === 0) return;
    const times = (list: string[], code: string): number => list.filter((id) => id === code).length;
    const values = codes.flatMap((code) => {
      const errors = times(wrong, code);
      return [course, code, times(right, code) + errors, errors];
    });
    const [clash, fresh] = isMysql(this.dataSource)
      ? ['DUPLICATE KEY UPDATE', (column: string): string => `VALUES(${column})`]
      : ['CONFLICT DO UPDATE SET', (column: string): string => `excluded.${column}`];

    await this.once(receipt, async (manager) => {
      await manager.query(
        `INSERT INTO question_tally (course, code, answers, wrong, hardness)
         VALUES ${codes.map(() => '(?, ?, ?, ?, 0)').join()} ON ${clash}
         answers = answers + ${fresh('answers')}, wrong = wrong + ${fresh('wrong')}`,
        values,
      );
      for (const code of codes) {
        await manager.query(
          `UPDATE question_tally SET hardness = ROUND(10000.0 * wrong / (answers + ${PRIOR_ANSWERS}))
           WHERE course = ? AND code = ?`,
          [course, code],
        );
      }
    });
  }

  /** A report may have waited offline, so it is taken whatever has been closed or unpublished since. */
  async report(course: string, request: ReportRequest): Promise<void> {
    const { receipt, question, note, shown } = request;
    await this.findCourse(course, request.identity);
    const isKnown =
      wordOfId(question) !== undefined ||
      (await this.dataSource.manager.existsBy(QuestionRow, { course, code: question }));
    if (!isKnown) throw notFound('question');
    const open = { course, resolved: false };
    if ((await this.dataSource.manager.countBy(QuestionReport, open)) >= MAX_OPEN_REPORTS) {
      const message = `${MAX_OPEN_REPORTS} reports are waiting for the admin already.`;
      throw new ApiError(HttpStatus.CONFLICT, 'no_room', message);
    }
    const report = { ...open, code: question, note, shown, at: this.clock.now() };
    await this.once(receipt, (manager) => manager.insert(QuestionReport, report));
  }

  /** Feedback for a deleted course must not reach a new one that has its id. */
  private async findCourse(id: string, identity: string | undefined): Promise<CourseRow> {
    const course = await this.courses.find(id);
    const own = course.identity ?? '';
    if ((identity ?? own) !== own) throw notFound('course');
    return course;
  }

  /** An answer that names no version is taken to be to the published question. */
  private async stillValid(
    course: string,
    codes: readonly string[],
    versions: Readonly<Record<string, number>>,
  ): Promise<string[]> {
    const { manager } = this.dataSource;
    const shownVersions = new Map(Object.entries(versions));
    const pause = createPause();
    const valid: string[] = [];
    for (const row of await manager.findBy(QuestionRow, { course, code: In(codes) })) {
      const version = shownVersions.get(row.code);
      if (version === undefined && row.status !== 'published') continue;
      const shown = await questionAt(manager, row, version ?? row.version);
      if (shown && !hasOtherAnswer(shown.wordings, row.body.wordings)) valid.push(row.code);
      await pause();
    }
    return valid;
  }

  private async once(
    id: string,
    work: (manager: EntityManager) => Promise<unknown>,
  ): Promise<void> {
    const take = async (manager: EntityManager): Promise<void> => {
      await manager.insert(FeedbackReceipt, { id, at: this.clock.now() });
      await work(manager);
    };
    await this.dataSource.transaction(take).catch(async (error: unknown) => {
      if (!(await this.dataSource.manager.existsBy(FeedbackReceipt, { id }))) throw error;
    });
  }
}
