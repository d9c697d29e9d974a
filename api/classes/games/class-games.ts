import { HttpStatus, Injectable } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import { pupilNameKey } from '../../../engine/classes/pupil-name';
import { Account } from '../../accounts/account.entity';
import { Clock } from '../../platform/clock';
import { ApiError } from '../../platform/http/api-error';
import { found, listMembers, refuseIfArchived } from '../access/class-rows';
import { mayTeach } from '../access/class.guards';
import { ClassGameResult } from '../tables/class-game-result.entity';
import { ClassGame } from '../tables/class-game.entity';
import { Member } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';
import { AttemptsService } from '../tests/attempts.service';

export interface GameSeat {
  readonly id: number;
  readonly accountId: string | null;
  /** The second pupil at a computer is known only by the name that they typed. */
  readonly partner: string | null;
}

/** This is all that a live game needs of Classes. */
@Injectable()
export class ClassGames {
  constructor(
    private readonly attempts: AttemptsService,
    private readonly clock: Clock,
  ) {}

  /** Gives a class that this account teaches. An admin may use any class. */
  async findTaught(
    manager: EntityManager,
    classId: number,
    accountId: string | null,
  ): Promise<SchoolClass> {
    const account = accountId
      ? await manager.findOneBy(Account, { id: accountId, blocked: false })
      : null;
    const member = account && (await manager.findOneBy(Member, { classId, accountId: account.id }));
    const isTaught = mayTeach({ roles: account?.role ? [account.role] : [] }, member);
    return refuseIfArchived(
      found(isTaught ? await manager.findOneBy(SchoolClass, { id: classId }) : null, 'class'),
    );
  }

  async nameOf(manager: EntityManager, classId: number): Promise<string | undefined> {
    return (await manager.findOneBy(SchoolClass, { id: classId }))?.name;
  }

  /** Gives the accounts that may sit in a class's room. */
  async listAccounts(manager: EntityManager, classId: number): Promise<Set<string | null>> {
    const members = await manager.findBy(Member, { classId, role: In(['pupil', 'teacher']) });
    return new Set(members.map(({ accountId }) => accountId));
  }

  async refuseIfInTest(accountId: string): Promise<void> {
    if ((await this.attempts.listRunning(accountId)).length === 0) return;
    throw new ApiError(
      HttpStatus.FORBIDDEN,
      'in_test',
      'Games are closed to you until your test has ended.',
    );
  }

  /** Adds a column to the class's report, and gives its id. */
  async begin(
    manager: EntityManager,
    fields: Pick<ClassGame, 'classId' | 'game' | 'title'>,
  ): Promise<number> {
    return (
      await manager.save(manager.create(ClassGame, { ...fields, startedAt: this.clock.now() }))
    ).id;
  }

  /** Gives the pupils on these seats their cells. A pupil's own seat counts before one that names them as a partner. */
  async addSeats(
    manager: EntityManager,
    classId: number,
    gameId: number,
    seats: readonly GameSeat[],
  ): Promise<void> {
    const pupils = await listMembers(manager, classId, ['pupil']);
    const byAccount = new Map(pupils.map((pupil) => [pupil.accountId, pupil.id]));
    const byName = new Map(pupils.map((pupil) => [pupilNameKey(pupil.name), pupil.id]));
    const rowsOf = (memberIdOf: (seat: GameSeat) => number | undefined): ClassGameResult[] =>
      seats.flatMap((seat) => {
        const memberId = memberIdOf(seat);
        return memberId
          ? { gameId, memberId, seatNumber: seat.id, score: 0, hits: 0, misses: 0 }
          : [];
      });
    const owners = rowsOf(({ accountId }) => byAccount.get(accountId ?? ''));
    const partners = rowsOf(({ partner }) => byName.get(pupilNameKey(partner ?? '')));
    await manager.delete(ClassGameResult, {
      gameId,
      memberId: In(owners.map(({ memberId }) => memberId)),
    });
    await manager
      .createQueryBuilder()
      .insert()
      .into(ClassGameResult)
      .values([...owners, ...partners])
      .orIgnore()
      .updateEntity(false)
      .execute();
  }

  async saveResult(
    manager: EntityManager,
    gameId: number,
    seatNumber: number,
    { score, hits, misses }: Pick<ClassGameResult, 'score' | 'hits' | 'misses'>,
  ): Promise<void> {
    await manager.update(ClassGameResult, { gameId, seatNumber }, { score, hits, misses });
  }
}
