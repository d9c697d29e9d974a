import { Injectable } from '@nestjs/common';
import { DataSource, In, MoreThanOrEqual } from 'typeorm';
import { DAY_MS } from '../../../engine/core/time';
import { endOfDay, wallDayOf } from '../../../formats/time-zone';
import { Clock, fromNow } from '../../platform/clock';
import { membershipsOf } from '../access/class-rows';
import { toAssignmentResponse } from '../assignments/assignment.dto';
import { assignmentCell, testCell } from '../reports/cells';
import { ClassReport } from '../reports/class-report';
import { AssignmentResult } from '../tables/assignment-result.entity';
import { Assignment } from '../tables/assignment.entity';
import { ClassTest } from '../tables/class-test.entity';
import { Member } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';
import { readParticipations } from '../tests/attempt-state';
import { toTestResponse } from '../tests/test.dto';
import { DueAssignment, DueTest, OwnClass } from './homework.dto';

const DAYS_SHOWN = 30;

/** Tells a pupil what is due. It gives nothing about any other pupil. */
@Injectable()
export class HomeworkService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly classReport: ClassReport,
    private readonly clock: Clock,
  ) {}

  async list(accountId: string): Promise<OwnClass[]> {
    const classes: OwnClass[] = [];
    for (const { schoolClass, member } of await membershipsOf(this.dataSource.manager, accountId, [
      'pupil',
      'applicant',
    ])) {
      const { id, name, timeZone } = schoolClass;
      const isWaiting = member.role === 'applicant';
      classes.push({
        id,
        name,
        timeZone,
        isWaiting,
        pupilName: member.name,
        assignments: isWaiting ? [] : await this.listAssignments(schoolClass, member),
        tests: isWaiting ? [] : await this.listTests(member),
      });
    }
    return classes;
  }

  private async listAssignments(
    { id: classId, timeZone }: SchoolClass,
    member: Member,
  ): Promise<DueAssignment[]> {
    const { manager } = this.dataSource;
    const now = this.clock.now().getTime();
    const dueDay = MoreThanOrEqual(wallDayOf(now - DAYS_SHOWN * DAY_MS, timeZone));
    const assignments = await manager.find(Assignment, {
      where: { classId, dueDay },
      order: { dueDay: 'ASC', id: 'ASC' },
    });
    await this.classReport.readFreshOutcomes(assignments, [member]);
    const results = await manager.findBy(AssignmentResult, {
      memberId: member.id,
      assignmentId: In(assignments.map(({ id }) => id)),
    });
    return assignments.flatMap((assignment) => {
      const stored = results.find(({ assignmentId }) => assignmentId === assignment.id);
      const dueAt = endOfDay(assignment.dueDay, timeZone);
      const result = assignmentCell(assignment, dueAt, member, stored);
      const remaining =
        stored?.version === assignment.version ? stored.remaining : assignment.targets;
      return result
        ? { ...toAssignmentResponse(assignment), result, remaining, isOver: dueAt <= now }
        : [];
    });
  }

  private async listTests(member: Member): Promise<DueTest[]> {
    const { manager } = this.dataSource;
    const tests = await manager.find(ClassTest, {
      where: { classId: member.classId },
      order: { opensAt: 'ASC', id: 'ASC' },
    });
    const participationOf = await readParticipations(manager, tests, this.clock.now(), {
      memberId: member.id,
    });
    const shownSince = fromNow(this.clock, -DAYS_SHOWN * DAY_MS);
    return tests.flatMap((test) => {
      const participation = participationOf(test, member.id);
      const { state, started } = participation;
      const isOld = (state === 'finished' || state === 'missed') && test.closesAt < shownSince;
      if (isOld || !testCell(test, member, participation)) return [];
      return {
        ...toTestResponse(test),
        state,
        right: state === 'finished' && test.isReleased ? started!.rightCount : undefined,
      };
    });
  }
}
