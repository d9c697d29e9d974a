import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan } from 'typeorm';
import { DAY_MS } from '../../../engine/core/time';
import { wordOfId } from '../../../engine/study';
import { Chores, deleteGently } from '../../platform/chores';
import { Clock, fromNow } from '../../platform/clock';
import { isMysql } from '../../platform/database/dialect';
import { ApiError, notFound } from '../../platform/http/api-error';
import { PublishedCourses } from '../courses/published-courses';
import { FeedbackReceipt } from './feedback-receipt.entity';
import type { AnswersRequest, ReportRequest } from './feedback.dto';
import { QuestionReport } from './question-report.entity';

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
    private readonly courses: PublishedCourses,
    private readonly clock: Clock,
    chores: Chores,
  ) {
    const before = (days: number): object => ({ at: LessThan(fromNow(clock, -days * DAY_MS)) });
    chores.add('Purging old feedback', async () => {
      await deleteGently(dataSource.getRepository(FeedbackReceipt), before(RECEIPT_DAYS));
      const resolved = { resolved: true, ...before(RESOLVED_DAYS) };
      await deleteGently(dataSource.getRepository(QuestionReport), resolved);
    });
  }

  /** Answers to what is not published are passed over. */
  async count(course: string, { receipt, right, wrong }: AnswersRequest): Promise<void> {
    const { ids } = await this.courses.find(course);
    // In one order, or two senders could each wait for the other's row.
    const codes = [...new Set([...right, ...wrong])].filter((id) => ids.has(id)).sort();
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

  async report(course: string, { receipt, question, note, shown }: ReportRequest): Promise<void> {
    const { ids } = await this.courses.find(course);
    if (!ids.has(question) && wordOfId(question) === undefined) throw notFound('question');
    const open = { course, resolved: false };
    if ((await this.dataSource.manager.countBy(QuestionReport, open)) >= MAX_OPEN_REPORTS) {
      const message = `${MAX_OPEN_REPORTS} reports are waiting for the admin already.`;
      throw new ApiError(HttpStatus.CONFLICT, 'no_room', message);
    }
    const report = { ...open, code: question, note, shown, at: this.clock.now() };
    await this.once(receipt, (manager) => manager.insert(QuestionReport, report));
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
