import { Injectable } from '@nestjs/common';
import { Between, DataSource, MoreThanOrEqual } from 'typeorm';
import { FAILING_MARK } from '../../../engine/classes/limits';
import { DAY_MS } from '../../../engine/core/time';
import { endOfDay, wallDayOf } from '../../../formats/time-zone';
import { Clock } from '../../platform/clock';
import { listMembers } from '../access/class-rows';
import { toAssignmentResponse } from '../assignments/assignment.dto';
import { PupilSummaries } from '../summaries/pupil-summaries';
import { Assignment } from '../tables/assignment.entity';
import { ClassGame } from '../tables/class-game.entity';
import { ClassTest } from '../tables/class-test.entity';
import { Member } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';
import { readParticipations } from '../tests/attempt-state';
import { toTestResponse } from '../tests/test.dto';
import {
  assignmentCell,
  isOutdated,
  type Outcome,
  readGameCells,
  readOutcomes,
  testCell,
} from './cells';
import { ClassReportResponse, type Concern, CONCERNS, ReportCell, ReportRow } from './report.dto';

const COLUMNS_PER_PAGE = 12;
const CONCERN_DAYS = 14;

interface Work {
  readonly endsAt: number;
  readonly assignment?: Assignment;
  readonly test?: ClassTest;
  readonly game?: ClassGame;
}

/** Makes the grid of pupils by assignments, tests and live games. It reads stored results, and never an event. */
@Injectable()
export class ClassReport {
  constructor(
    private readonly dataSource: DataSource,
    private readonly summaries: PupilSummaries,
    private readonly clock: Clock,
  ) {}

  async read(schoolClass: SchoolClass, page: number): Promise<ClassReportResponse> {
    const { manager } = this.dataSource;
    const now = this.clock.now();
    const members = await listMembers(manager, schoolClass.id, ['pupil', 'former']);
    const { works, hasEarlier } = await this.readPage(schoolClass, page);
    const recent = await this.readRecent(schoolClass, now.getTime());
    const needed = [...new Map([...works, ...recent].map((work) => [keyOf(work), work])).values()];
    const assignments = needed.flatMap(({ assignment }) => assignment ?? []);
    const { outcomes, isUpdating } = await this.readFreshOutcomes(assignments, members);
    const participationOf = await readParticipations(
      manager,
      needed.flatMap(({ test }) => test ?? []),
      now,
    );
    const gameCellOf = await readGameCells(
      manager,
      works.flatMap(({ game }) => game ?? []),
    );
    const rows = members.map((member): ReportRow => {
      const cellOf = ({ assignment, test, game, endsAt }: Work): ReportCell | null => {
        if (test) return testCell(test, member, participationOf(test, member.id));
        if (game) return gameCellOf(game, member);
        return assignmentCell(
          assignment!,
          endsAt,
          member,
          outcomes.get(`${assignment!.id} ${member.id}`),
        );
      };
      const isFormer = member.role === 'former';
      return {
        id: member.accountId,
        name: member.name,
        isFormer,
        cells: works.map(cellOf),
        concerns: isFormer ? [] : concernsIn(recent, recent.map(cellOf), now.getTime()),
      };
    });
    return {
      columns: works.map(({ assignment, test, game, endsAt }) => ({
        assignment: assignment && toAssignmentResponse(assignment),
        test: test && toTestResponse(test),
        game: game && { game: game.game, title: game.title },
        endsAt: new Date(endsAt).toISOString(),
        isOver: endsAt <= now.getTime(),
      })),
      pupils: [
        ...rows.filter(({ isFormer }) => !isFormer),
        ...rows.filter(({ isFormer, cells }) => isFormer && cells.some(Boolean)),
      ],
      hasEarlier,
      isUpdating,
    };
  }

  /** Reads results, after a short wait for those of any pupil whose summary is behind. */
  async readFreshOutcomes(
    assignments: readonly Assignment[],
    members: readonly Member[],
  ): Promise<{ outcomes: Map<string, Outcome>; isUpdating: boolean }> {
    if (assignments.length === 0) return { outcomes: new Map(), isUpdating: false };
    const { manager } = this.dataSource;
    const pupils = members.filter(({ role }) => role === 'pupil');
    const behind = new Set(
      await this.summaries.findBehind(pupils.map(({ accountId }) => accountId)),
    );
    const outcomes = await readOutcomes(manager, assignments);
    for (const { id, accountId } of pupils) {
      if (
        assignments.some((assignment) =>
          isOutdated(assignment, outcomes.get(`${assignment.id} ${id}`)),
        )
      )
        behind.add(accountId);
    }
    if (behind.size === 0) return { outcomes, isUpdating: false };
    const isDone = await this.summaries.hurry(behind);
    return { outcomes: await readOutcomes(manager, assignments), isUpdating: !isDone };
  }

  /** Gives the work that says who may need help, on whichever page its column is. */
  private async readRecent({ id: classId, timeZone }: SchoolClass, now: number): Promise<Work[]> {
    const { manager } = this.dataSource;
    const since = now - CONCERN_DAYS * DAY_MS;
    const dueDay = Between(wallDayOf(since, timeZone), wallDayOf(now, timeZone));
    return toWorks(
      await manager.findBy(Assignment, { classId, dueDay }),
      await manager.findBy(ClassTest, { classId, closesAt: MoreThanOrEqual(new Date(since)) }),
      timeZone,
    );
  }

  private async readPage(
    { id: classId, timeZone }: SchoolClass,
    page: number,
  ): Promise<{ works: Work[]; hasEarlier: boolean }> {
    const { manager } = this.dataSource;
    const end = (page + 1) * COLUMNS_PER_PAGE;
    const assignments = await manager.find(Assignment, {
      where: { classId },
      order: { dueDay: 'DESC', id: 'DESC' },
      take: end + 1,
    });
    const tests = await manager.find(ClassTest, {
      where: { classId },
      order: { closesAt: 'DESC', id: 'DESC' },
      take: end + 1,
    });
    const games = await manager.find(ClassGame, {
      where: { classId },
      order: { id: 'DESC' },
      take: end + 1,
    });
    const latestFirst = [
      ...toWorks(assignments, tests, timeZone),
      ...games.map((game) => ({ game, endsAt: game.startedAt.getTime() })),
    ].sort((a, b) => b.endsAt - a.endsAt);
    return {
      works: latestFirst.slice(end - COLUMNS_PER_PAGE, end).reverse(),
      hasEarlier: latestFirst.length > end,
    };
  }
}

function keyOf({ assignment, test, game }: Work): string {
  return [assignment?.id, test?.id, game?.id].join();
}

function toWorks(
  assignments: readonly Assignment[],
  tests: readonly ClassTest[],
  timeZone: string,
): Work[] {
  return [
    ...assignments.map((assignment) => ({
      assignment,
      endsAt: endOfDay(assignment.dueDay, timeZone),
    })),
    ...tests.map((test) => ({ test, endsAt: test.closesAt.getTime() })),
  ];
}

function concernsIn(
  works: readonly Work[],
  cells: readonly (ReportCell | null)[],
  now: number,
): Concern[] {
  const concerns = new Set<Concern>();
  for (const [place, { endsAt, test }] of works.entries()) {
    const cell = cells[place];
    if (!cell) continue;
    if (cell.mark === FAILING_MARK) concerns.add('lowMark');
    if (endsAt > now) continue;
    if (test && cell.status === 'notBegun') concerns.add('missedTest');
    if (!test && cell.percent < 100) concerns.add('homework');
  }
  return CONCERNS.filter((concern) => concerns.has(concern));
}
