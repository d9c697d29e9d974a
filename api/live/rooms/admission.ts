import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { Account } from '../../accounts/account.entity';
import { refuseIfBlocked } from '../../accounts/accounts.service';
import { Sessions } from '../../auth/sessions';
import { ClassGames } from '../../classes/games/class-games';
import { refusal } from '../refusals';
import type { Room } from '../tables/room.entity';
import { Seat } from '../tables/seat.entity';
import { listSeats } from './room-store';

/** Says who may sit in a room. That can change while they sit there, so it is asked again before each round. */
@Injectable()
export class Admission {
  constructor(
    private readonly dataSource: DataSource,
    private readonly classGames: ClassGames,
    private readonly sessions: Sessions,
  ) {}

  /** Refuses an account that is blocked, or is writing a test. */
  async refuseIfBarred(accountId: string | null): Promise<void> {
    if (accountId === null) return;
    const account = await this.dataSource.manager.findOneBy(Account, { id: accountId });
    if (account) refuseIfBlocked(account);
    await this.classGames.refuseIfInTest(accountId);
  }

  async refuseStranger(
    manager: EntityManager,
    { classId }: Room,
    accountId: string | null,
  ): Promise<void> {
    if (classId !== null && !(await this.classGames.listAccounts(manager, classId)).has(accountId))
      throw refusal('class_only');
  }

  /** Removes the players who have been blocked, and those who are not in the room's class. */
  async removeBarred(
    manager: EntityManager,
    roomId: number,
    classId: number | null,
  ): Promise<void> {
    const people = (await listSeats(manager, roomId)).filter(
      ({ keyDigest, status }) => keyDigest && status === 'seated',
    );
    const members = classId === null ? null : await this.classGames.listAccounts(manager, classId);
    const blocked = await manager.findBy(Account, {
      id: In(people.flatMap(({ accountId }) => accountId ?? [])),
      blocked: true,
    });
    const barred = people.filter(
      ({ accountId }) =>
        members?.has(accountId) === false || blocked.some(({ id }) => id === accountId),
    );
    await manager.update(Seat, { id: In(barred.map(({ id }) => id)) }, { status: 'removed' });
  }

  /** Frees the seats whose sessions have ended, as when a card was lost. Their players may sign in and join again. */
  async freeSignedOut(manager: EntityManager, roomId: number): Promise<void> {
    const seats = await manager.findBy(Seat, { roomId, status: 'seated' });
    const digests = seats.flatMap(({ sessionDigest }) => sessionDigest ?? []);
    const open = await this.sessions.filterOpen(manager, digests);
    const ended = seats.filter(
      ({ sessionDigest }) => sessionDigest && !open.includes(sessionDigest),
    );
    await manager.update(Seat, { id: In(ended.map(({ id }) => id)) }, { status: 'left' });
  }
}
