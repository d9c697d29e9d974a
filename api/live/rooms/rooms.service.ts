import { randomInt } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan, Not } from 'typeorm';
import { HOUR_MS } from '../../../engine/core/time';
import type { Message } from '../../../formats/live/messages';
import type { User } from '../../auth/authenticator';
import { GuessThrottle } from '../../auth/guess-throttle';
import { ClassGames } from '../../classes/games/class-games';
import { CleanupService, deleteInBatches } from '../../platform/cleanup.service';
import { Clock, fromNow } from '../../platform/clock';
import { refusal } from '../refusals';
import { Room } from '../tables/room.entity';
import { Admission } from './admission';
import { digestOfKey, RoomStore } from './room-store';
import { findRoundUnderWay } from './rounds.service';

const MAX_ROOMS = 2000;
const MAX_HOSTED_LISTED = 3;
const IDLE_MS = 3 * HOUR_MS;

@Injectable()
export class RoomsService {
  private readonly throttle: GuessThrottle;

  constructor(
    private readonly dataSource: DataSource,
    private readonly store: RoomStore,
    private readonly classGames: ClassGames,
    private readonly admission: Admission,
    private readonly clock: Clock,
    cleanup: CleanupService,
  ) {
    const { code, message } = refusal('no_such_room');
    this.throttle = new GuessThrottle(clock, { status: HttpStatus.NOT_FOUND, code, message });
    cleanup.add('Purging idle rooms', () =>
      deleteInBatches(dataSource.getRepository(Room), {
        changedAt: LessThan(fromNow(clock, -IDLE_MS)),
      }),
    );
  }

  /** Gives the room's code. A key that has a room already gives that room's. */
  async create(
    user: User,
    { key, settings, words, choice, classId }: Message<'create'>,
  ): Promise<string> {
    const { manager } = this.dataSource;
    const keyDigest = digestOfKey(key);
    const owners = await this.checkClass(manager, user, classId);
    for (;;) {
      const made = await manager.findOneBy(Room, { keyDigest });
      if (made) return made.code;
      if ((await manager.count(Room)) >= MAX_ROOMS) throw refusal('too_many_rooms');
      const code = String(randomInt(100_000, 1_000_000));
      const room = {
        code,
        keyDigest,
        settings: { ...settings, choice },
        words,
        ...owners,
        version: 1,
        isLocked: false,
        hasGeneratedNames: false,
        changedAt: this.clock.now(),
      };
      // If the code is taken, nothing is inserted, and another is tried.
      await manager
        .createQueryBuilder()
        .insert()
        .into(Room)
        .values(room)
        .orIgnore()
        .updateEntity(false)
        .execute();
    }
  }

  /** Gives the codes of the rooms that an account has used last. */
  async listHosted({ account }: User): Promise<string[]> {
    if (!account) return [];
    const rooms = await this.dataSource.manager.find(Room, {
      select: { id: true, code: true },
      where: { hostId: account.id },
      order: { changedAt: 'DESC' },
      take: MAX_HOSTED_LISTED,
    });
    return rooms.map(({ code }) => code);
  }

  /** Gives an account's room a new host's key, since a sign-out erases the old one. */
  async reclaim({ account }: User, { code, key }: Message<'reclaim'>): Promise<void> {
    const room = await this.findByCode(code);
    if (!account || account.blocked || room?.hostId !== account.id) throw refusal('no_such_room');
    const keyDigest = digestOfKey(key);
    await this.store.change(room.id, async (manager) => {
      if (await manager.existsBy(Room, { keyDigest, id: Not(room.id) }))
        throw refusal('no_such_room');
      await manager.update(Room, room.id, { keyDigest });
    });
  }

  findByCode(code: string): Promise<Room | null> {
    return this.dataSource.manager.findOneBy(Room, { code });
  }

  /** Wrong codes from one address are slowed. */
  findByGuess(address: string, code: string): Promise<Room> {
    return this.throttle.attempt(address, () => this.findByCode(code));
  }

  /** Limiting a room to a class removes the players who are not in it. */
  configure(
    id: number,
    user: User,
    { settings, words, choice, classId }: Message<'configure'>,
  ): Promise<void> {
    return this.store.change(id, async (manager) => {
      if (await findRoundUnderWay(manager, id, this.clock.now())) throw refusal('round_under_way');
      await manager.update(Room, id, {
        settings: { ...settings, choice },
        words,
        ...(await this.checkClass(manager, user, classId)),
      });
      await this.admission.removeBarred(manager, id, classId ?? null);
    });
  }

  async setFlags(
    id: number,
    flags: Partial<Pick<Room, 'isLocked' | 'hasGeneratedNames'>>,
  ): Promise<void> {
    await this.store.change(id, (manager) => manager.update(Room, id, flags));
  }

  async close(id: number): Promise<void> {
    await this.dataSource.manager.delete(Room, id);
  }

  private async checkClass(
    manager: EntityManager,
    { account }: User,
    classId: number | undefined,
  ): Promise<{ classId: number | null; hostId?: string }> {
    if (classId !== undefined)
      await this.classGames.findTaught(manager, classId, account?.id ?? null);
    return { classId: classId ?? null, ...(account && { hostId: account.id }) };
  }
}
