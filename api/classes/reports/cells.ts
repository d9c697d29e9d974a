// These functions say what a pupil's stored results mean for a report, or for their own page.

import { type EntityManager, In } from 'typeorm';
import { markOf } from '../../../engine/memory/school-tests';
import type { AssignmentResult } from '../tables/assignment-result.entity';
import type { Assignment } from '../tables/assignment.entity';
import { ClassGameResult } from '../tables/class-game-result.entity';
import type { ClassGame } from '../tables/class-game.entity';
import type { ClassTest } from '../tables/class-test.entity';
import type { Member } from '../tables/member.entity';
import type { Participation } from '../tests/attempt-state';
import type { ReportCell } from './report.dto';

export type Outcome = Pick<
  AssignmentResult,
  'assignmentId' | 'memberId' | 'version' | 'percent' | 'doneAt' | 'arrivedAt'
>;

/** Reads results as plain rows, because making entities of them would take most of a report's time. */
export async function readOutcomes(
  manager: EntityManager,
  assignments: readonly Assignment[],
): Promise<Map<string, Outcome>> {
  if (assignments.length === 0) return new Map();
  const rows = await manager.query<Outcome[]>(
    `SELECT assignment_id AS assignmentId, member_id AS memberId, version, percent, done_at AS doneAt, arrived_at AS arrivedAt
     FROM assignment_result WHERE assignment_id IN (${assignments.map(() => '?').join()})`,
    assignments.map(({ id }) => id),
  );
  return new Map(rows.map((row) => [`${row.assignmentId} ${row.memberId}`, row]));
}

export function isOutdated(
  { isForAll, version }: Assignment,
  outcome: Outcome | undefined,
): boolean {
  return outcome ? outcome.version !== version : isForAll;
}

/** Gives null if the assignment is not this member's, as for one that was due before they came. */
export function assignmentCell(
  { isForAll }: Assignment,
  dueAt: number,
  member: Member,
  outcome: Outcome | undefined,
): ReportCell | null {
  const isSet = isForAll
    ? member.since.getTime() < dueAt && (member.role === 'pupil' || outcome)
    : outcome;
  if (!isSet) return null;
  const { percent = 0, doneAt = null, arrivedAt = null } = outcome ?? {};
  if (doneAt === null) return { status: percent > 0 ? 'partly' : 'notBegun', percent };
  const cell: ReportCell = {
    status: doneAt < dueAt ? 'done' : 'late',
    percent,
    doneAt: new Date(doneAt).toISOString(),
  };
  if (doneAt < dueAt && arrivedAt !== null && arrivedAt >= dueAt)
    cell.arrivedAt = new Date(arrivedAt).toISOString();
  return cell;
}

export function testCell(
  test: ClassTest,
  member: Member,
  { state, started }: Participation,
): ReportCell | null {
  if (!started) {
    const isSet = member.role === 'pupil' && (state !== 'missed' || member.since < test.closesAt);
    return isSet ? { status: 'notBegun', percent: 0 } : null;
  }
  if (state === 'running') return { status: 'partly', percent: 0 };
  const right = started.rightCount;
  return { status: 'done', right, ...markOf({ right, total: test.questionCount }) };
}

/** A pupil who gave no answer in a game has no cell, because a game is nobody's duty. */
export async function readGameCells(
  manager: EntityManager,
  games: readonly ClassGame[],
): Promise<(game: ClassGame, member: Member) => ReportCell | null> {
  const rows =
    games.length > 0
      ? await manager.findBy(ClassGameResult, { gameId: In(games.map(({ id }) => id)) })
      : [];
  const results = new Map(rows.map((row) => [`${row.gameId} ${row.memberId}`, row]));
  const seats = new Set<string>();
  const sharedSeats = new Set<string>();
  for (const seat of rows.map(seatOf)) (seats.has(seat) ? sharedSeats : seats).add(seat);
  return (game, member): ReportCell | null => {
    const result = results.get(`${game.id} ${member.id}`);
    if (!result || result.hits + result.misses === 0) return null;
    const { score, hits, misses } = result;
    const percent = Math.floor((100 * hits) / (hits + misses));
    return { status: 'done', score, percent, isShared: sharedSeats.has(seatOf(result)) };
  };
}

function seatOf({ gameId, seatNumber }: ClassGameResult): string {
  return `${gameId} ${seatNumber}`;
}
