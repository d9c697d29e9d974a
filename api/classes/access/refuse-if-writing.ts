import { HttpStatus } from '@nestjs/common';
import { type EntityManager, type FindOptionsWhere, IsNull, MoreThan, Not } from 'typeorm';
import { ApiError } from '../../platform/http/api-error';
import { Attempt } from '../tables/attempt.entity';

/** Refuses a change that would cut short one of these attempts. The class must be locked. */
export async function refuseIfWriting(
  manager: EntityManager,
  where: FindOptionsWhere<Attempt>,
  now: Date,
): Promise<void> {
  if (
    await manager.existsBy(Attempt, { ...where, startedAt: Not(IsNull()), endsAt: MoreThan(now) })
  )
    throw new ApiError(
      HttpStatus.CONFLICT,
      'still_writing',
      'A pupil is still writing a test. Wait until it has ended.',
    );
}
