import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { DAY_MS } from '../../../engine/core/time';
import { wallDayOf } from '../../../formats/time-zone';
import { Clock } from '../../platform/clock';
import { findPupil, found } from '../access/class-rows';
import { PupilSummaries } from '../summaries/pupil-summaries';
import { Attempt } from '../tables/attempt.entity';
import { ClassTest } from '../tables/class-test.entity';
import { Member } from '../tables/member.entity';
import { PupilSummary } from '../tables/pupil-summary.entity';
import { SchoolClass } from '../tables/school-class.entity';
import { ATTEMPT_HEADER, findTest } from '../tests/attempt-state';
import { AttemptParams, MarkedPaper, toMarkedPaper, toTestResponse } from '../tests/test.dto';
import { PupilReport } from './report.dto';

const DAYS_SHOWN = 28;

/** Makes the teacher's page about one pupil. */
@Injectable()
export class PupilReports {
  constructor(
    private readonly dataSource: DataSource,
    private readonly summaries: PupilSummaries,
    private readonly clock: Clock,
  ) {}

  async read(schoolClass: SchoolClass, accountId: string): Promise<PupilReport> {
    const { manager } = this.dataSource;
    const member = await findPupil(manager, schoolClass.id, accountId, ['pupil', 'former']);
    const named = { id: accountId, name: member.name, tests: await this.listAttempts(member) };
    // What a pupil does after a move is the new class's business.
    if (member.role === 'former')
      return { ...named, days: [], learnt: null, speed: null, isUpdating: false };
    const isDone = await this.summaries.hurry(await this.summaries.findBehind([accountId]));
    const {
      learnt = 0,
      speed = null,
      days = [],
    } = (await manager.findOneBy(PupilSummary, { accountId }))?.figures ?? {};
    const seconds = new Map(days);
    const today = Date.parse(wallDayOf(this.clock.now().getTime(), schoolClass.timeZone)) / DAY_MS;
    const shownDays = Array.from(
      { length: DAYS_SHOWN },
      (_, place) => today - DAYS_SHOWN + 1 + place,
    ).map((day) => ({
      day: wallDayOf(day * DAY_MS, 'UTC'),
      minutes: Math.ceil((seconds.get(day) ?? 0) / 60),
    }));
    return { ...named, learnt, speed, days: shownDays, isUpdating: !isDone };
  }

  async readPaper(classId: number, { testId, attemptId }: AttemptParams): Promise<MarkedPaper> {
    const { manager } = this.dataSource;
    const test = await findTest(manager, classId, testId);
    return toMarkedPaper(
      test,
      found(await manager.findOneBy(Attempt, { id: attemptId, testId }), 'attempt'),
    );
  }

  private async listAttempts({ id: memberId, classId }: Member): Promise<PupilReport['tests']> {
    const { manager } = this.dataSource;
    const attempts = await manager.find(Attempt, {
      where: { memberId, startedAt: Not(IsNull()) },
      select: ATTEMPT_HEADER,
      order: { startedAt: 'DESC', id: 'DESC' },
    });
    const tests = new Map(
      (await manager.findBy(ClassTest, { classId })).map((test) => [test.id, test]),
    );
    return attempts.flatMap(({ id, testId, rightCount, endsAt }) => {
      const test = tests.get(testId);
      const counts = attempts.find((attempt) => attempt.testId === testId)!.id === id;
      return test
        ? {
            ...toTestResponse(test),
            attemptId: id,
            right: rightCount,
            counts,
            isRunning: this.clock.now() < endsAt,
          }
        : [];
    });
  }
}
