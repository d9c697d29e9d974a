import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { MAX_SEATS } from '../../../engine/live';
import type { Message } from '../../../formats/live/messages';
import { AccountsService, refuseIfBlocked } from '../../accounts/accounts.service';
import { newNickname } from '../../accounts/cards/nicknames';
import type { User } from '../../auth/authenticator';
import { ClassGames } from '../../classes/games/class-games';
import { nameKey } from '../../names/name-key';
import { refuseRudeName } from '../../names/player-name.rule';
import { notFound } from '../../platform/http/api-error';
import { refusal } from '../refusals';
import { Room } from '../tables/room.entity';
import { Seat } from '../tables/seat.entity';
import { digestOfKey, listSeats, RoomStore } from './room-store';
import { RoundsService } from './rounds.service';

/** Seats that were left or removed stay, so this limits a room's rows. */
const MAX_SEATS_EVER = 3 * MAX_SEATS;

@Injectable()
export class SeatsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly store: RoomStore,
    private readonly rounds: RoundsService,
    private readonly classGames: ClassGames,
    accounts: AccountsService,
  ) {
    // The account's seats go with it, and the new version tells every instance so.
    accounts.onDelete(async (manager, { id }) => {
      for (const { roomId } of await manager.findBy(Seat, { accountId: id }))
        await manager.increment(Room, { id: roomId }, 'version', 1);
    });
  }

  /** Gives a key a seat, unless it has one. In a class's room a pupil has one seat, on any computer. */
  async join(
    roomId: number,
    { account }: User,
    { key, name, partner }: Message<'join'>,
  ): Promise<void> {
    refuseRudeName(name, 'name');
    if (partner) refuseRudeName(partner, 'partner');
    if (account) {
      refuseIfBlocked(account);
      await this.classGames.refuseIfInTest(account.id);
    }
    const keyDigest = digestOfKey(key);
    const accountId = account?.id ?? null;
    await this.store.change(roomId, async (manager, room) => {
      const seats = await listSeats(manager, roomId);
      await this.refuseStranger(manager, room, accountId);
      const own = seats.find(
        (seat) =>
          seat.keyDigest === keyDigest || (room.classId !== null && seat.accountId === accountId),
      );
      if (own && own.status !== 'left') {
        await manager.update(Seat, own.id, { keyDigest });
        return;
      }
      if (room.isLocked) throw refusal('room_locked');
      refuseIfFull(seats);
      const shown = partner ? `${name} + ${partner}` : name;
      const others = seats.filter((seat) => seat !== own);
      refuseTakenName(others, shown);
      const fields = {
        ...newSeat(roomId, others),
        id: own?.id,
        keyDigest,
        accountId,
        name: shown,
        partner: partner ?? null,
      };
      await this.rounds.admit(manager, room, await manager.save(Seat, fields));
    });
  }

  async findByKey(roomId: number, key: string): Promise<Seat | undefined> {
    const seat = await this.dataSource.manager.findOneBy(Seat, {
      roomId,
      keyDigest: digestOfKey(key),
    });
    return seat && seat.status !== 'left' ? seat : undefined;
  }

  async giveToPage({ id, roomId }: Seat, page: string): Promise<void> {
    await this.store.change(roomId, (manager) => manager.update(Seat, id, { page }));
  }

  async leave(roomId: number, id: number): Promise<void> {
    await this.store.change(roomId, (manager) =>
      manager.update(Seat, { id, status: 'seated' }, { status: 'left' }),
    );
  }

  rename(roomId: number, { seatId, name }: Message<'rename'>): Promise<void> {
    refuseRudeName(name, 'name');
    return this.changeSeat(roomId, seatId, async (manager, _room, _seat, others) => {
      refuseTakenName(others, name);
      await manager.update(Seat, seatId, { name, generatedName: name });
    });
  }

  setRemoved(roomId: number, { seatId, isRemoved }: Message<'remove'>): Promise<void> {
    return this.changeSeat(roomId, seatId, async (manager, room, seat, others) => {
      await manager.update(Seat, seatId, { status: isRemoved ? 'removed' : 'seated' });
      if (isRemoved) return;
      if (seat.keyDigest) await this.refuseStranger(manager, room, seat.accountId);
      refuseIfFull(others);
      await this.rounds.admit(manager, room, seat);
    });
  }

  setBots(roomId: number, count: number): Promise<void> {
    return this.store.change(roomId, async (manager, room) => {
      const seats = await listSeats(manager, roomId);
      const bots = seats.filter(({ keyDigest, status }) => !keyDigest && status === 'seated');
      for (const { id } of bots.slice(count)) await manager.delete(Seat, id);
      for (let added = bots.length; added < count; added++) {
        refuseIfFull(seats);
        const bot = await manager.save(Seat, newSeat(roomId, seats));
        seats.push(bot);
        await this.rounds.admit(manager, room, bot);
      }
    });
  }

  private changeSeat(
    roomId: number,
    id: number,
    work: (manager: EntityManager, room: Room, seat: Seat, others: Seat[]) => Promise<void>,
  ): Promise<void> {
    return this.store.change(roomId, async (manager, room) => {
      const seats = await listSeats(manager, roomId);
      const seat = seats.find((one) => one.id === id && one.status !== 'left');
      if (!seat) throw notFound('seat');
      await work(
        manager,
        room,
        seat,
        seats.filter((one) => one !== seat),
      );
    });
  }

  private async refuseStranger(
    manager: EntityManager,
    { classId }: Room,
    accountId: string | null,
  ): Promise<void> {
    if (classId !== null && !(await this.classGames.listAccounts(manager, classId)).has(accountId))
      throw refusal('class_only');
  }
}

/** Gives a bot's seat, to which a player's fields can be added. */
function newSeat(roomId: number, others: readonly Seat[]): Omit<Seat, 'id'> {
  let name: string;
  do name = newNickname().replace(/ \d+$/, '');
  while (others.some(({ generatedName }) => generatedName === name));
  return {
    roomId,
    keyDigest: null,
    accountId: null,
    page: '',
    name,
    partner: null,
    generatedName: name,
    status: 'seated',
  };
}

function refuseIfFull(seats: readonly Seat[]): void {
  const seated = seats.filter(({ status }) => status === 'seated').length;
  if (seated >= MAX_SEATS || seats.length >= MAX_SEATS_EVER) throw refusal('room_full');
}

function refuseTakenName(others: readonly Seat[], name: string): void {
  const key = nameKey(name);
  if (others.some((seat) => seat.status === 'seated' && nameKey(seat.name) === key))
    throw refusal('name_in_room');
}
