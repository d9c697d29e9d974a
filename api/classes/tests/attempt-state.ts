import { randomInt } from 'node:crypto';
import { HttpStatus } from '@nestjs/common';
import { type EntityManager, type FindOptionsWhere, In } from 'typeorm';
import { countRight, type StoredAnswers } from '../../../engine/classes/marking';
import { ApiError } from '../../platform/http/api-error';
import { found } from '../access/class-rows';
import { Attempt } from '../tables/attempt.entity';
import { ClassTest } from '../tables/class-test.entity';

/** `missed` is a test that closed before the pupil began it. */
export const ATTEMPT_STATES = ['notOpen', 'ready', 'running', 'finished', 'missed'] as const;
export type AttemptState = (typeof ATTEMPT_STATES)[number];

/** These columns are selected where the answers are not needed. */
export const ATTEMPT_HEADER = {
  id: true,
  testId: true,
  memberId: true,
  startedAt: true,
  endsAt: true,
  extraMinutes: true,
  rightCount: true,
};

/** This says where one pupil stands in one test. */
export interface Participation {
  readonly state: AttemptState;
  /** This is the last attempt that was started, whose mark counts. */
  readonly started?: Attempt;
  /** The teacher has allowed this attempt, or extra time for it, and it has not been started. */
  readonly allowed?: Attempt;
}

/** `attempts` are that pupil's attempts at that test, with the oldest first. */
function participationIn(test: ClassTest, attempts: readonly Attempt[], now: Date): Participation {
  const started = attempts.findLast(({ startedAt }) => startedAt !== null);
  const allowed = attempts.find(({ startedAt }) => startedAt === null);
  const mayStart = (allowed !== undefined || !started) && now < lastMomentToStart(test, allowed);
  if (started && now < started.endsAt) return { state: 'running', started, allowed };
  if (mayStart) return { state: now < test.opensAt ? 'notOpen' : 'ready', started, allowed };
  return { state: started ? 'finished' : 'missed', started, allowed };
}

export function lastMomentToStart({ closesAt }: ClassTest, allowed: Attempt | undefined): Date {
  return allowed && allowed.endsAt > closesAt ? allowed.endsAt : closesAt;
}

/** Gives a function that finds each pupil's participation in each of these tests. */
export async function readParticipations(
  manager: EntityManager,
  tests: readonly ClassTest[],
  now: Date,
  { memberId, withAnswers = false }: { memberId?: number; withAnswers?: boolean } = {},
): Promise<(test: ClassTest, memberId: number) => Participation> {
  const where = {
    testId: In(tests.map(({ id }) => id)),
    ...(memberId !== undefined && { memberId }),
  };
  const attempts =
    tests.length === 0
      ? []
      : await manager.find(Attempt, {
          where,
          select: withAnswers ? undefined : ATTEMPT_HEADER,
          order: { id: 'ASC' },
        });
  const grouped = new Map<string, Attempt[]>();
  for (const attempt of attempts) {
    const key = `${attempt.testId} ${attempt.memberId}`;
    grouped.set(key, [...(grouped.get(key) ?? []), attempt]);
  }
  return (test, member) => participationIn(test, grouped.get(`${test.id} ${member}`) ?? [], now);
}

/** Finds a test with its questions. */
export async function findTest(
  manager: EntityManager,
  classId: number,
  id: number,
): Promise<ClassTest> {
  return found(
    await manager
      .createQueryBuilder(ClassTest, 'test')
      .addSelect('test.questions')
      .where({ classId, id })
      .getOne(),
    'test',
  );
}

export function unstartedAttempt(
  testId: number,
  memberId: number,
  endsAt: Date,
): Omit<Attempt, 'id'> {
  return {
    testId,
    memberId,
    endsAt,
    seed: randomInt(2 ** 31),
    startedAt: null,
    extraMinutes: 0,
    rightCount: 0,
    answers: {},
  };
}

/** Locks attempts. Call it before anything is read, so that what is read next is the newest. */
export async function lockAttempts(
  manager: EntityManager,
  where: FindOptionsWhere<Attempt>,
): Promise<void> {
  await manager.update(Attempt, where, { seed: (): string => 'seed' });
}

/** Stores an attempt's answers, with the mark that they earn. */
export async function storeAnswers(
  manager: EntityManager,
  { questions }: ClassTest,
  id: number,
  answers: StoredAnswers,
): Promise<void> {
  await manager.update(Attempt, id, { answers, rightCount: countRight(questions, answers) });
}

export function testReleased(): ApiError {
  return new ApiError(
    HttpStatus.CONFLICT,
    'test_released',
    'The right answers have been released already.',
  );
}
