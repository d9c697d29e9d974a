import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { MAX_SEATS } from '../../../engine/live';
import type { Message } from '../../../formats/live/messages';
import { AccountsService } from '../../accounts/accounts.service';
import { newNickname } from '../../accounts/cards/nicknames';
import type { User } from '../../auth/authenticator';
import { nameKey } from '../../names/name-key';
import { refuseRudeName } from '../../names/player-name.rule';
import { Clock } from '../../platform/clock';
import { notFound } from '../../platform/http/api-error';
import { refusal } from '../refusals';
import { Play } from '../tables/play.entity';
import { Room } from '../tables/room.entity';
import { Seat } from '../tables/seat.entity';
import { Admission } from './admission';
import { digestOfKey, listSeats, RoomStore } from './room-store';
import { findRoundUnderWay, RoundsService } from './rounds.service';

/** Removed seats stay, and so do left ones that have a score, so this limits a room's rows. */
const MAX_SEATS_EVER = 3 * MAX_SEATS;

@Injectable()
export class SeatsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly store: RoomStore,
    private readonly rounds: RoundsService,
    private readonly admission: Admission,
    private readonly clock: Clock,
    accounts: AccountsService,
  ) {
    // The account's seats go with it, and the new version tells every instance so.
    accounts.onDelete(async (manager, { id }) => {
      for (const { roomId } of await manager.findBy(Seat, { accountId: id }))
        await manager.increment(Room, { id: roomId }, 'version', 1);
    });
  }

  /** Gives a key a seat, unless it has one. An account gets its seat back on any computer, by its name or in a class's room by any. */
  async join(
    roomId: number,
    { account, sessions }: User,
    { key, name, partner }: Message<'join'>,
  ): Promise<void> {
    refuseRudeName(name, 'name');
    if (partner) refuseRudeName(partner, 'partner');
    const keyDigest = digestOfKey(key);
    const accountId = account?.id ?? null;
    const sessionDigest = sessions.player?.digest ?? null;
    await this.admission.refuseIfBarred(accountId);
    await this.store.change(roomId, async (manager, room) => {
      await deleteUnneededSeats(manager, roomId);
      const seats = await listSeats(manager, roomId);
      await this.admission.refuseStranger(manager, room, accountId);
      const shown = partner ? `${name} + ${partner}` : name;
      const isAccounts = (seat: Seat): boolean =>
        seat.accountId === account?.id &&
        (room.classId !== null ||
          seat.status === 'removed' ||
          nameKey(seat.name) === nameKey(shown));
      const own = seats.find((seat) => seat.keyDigest === keyDigest) ?? seats.find(isAccounts);
      if (own && own.status !== 'left') {
        await manager.update(Seat, own.id, {
          keyDigest,
          ...(isAccounts(own) && { sessionDigest }),
        });
        return;
      }
      if (room.isLocked) throw refusal('room_locked');
      refuseIfFull(seats);
      const others = seats.filter((seat) => seat !== own);
      refuseTakenName(others, shown);
      const fields = {
        ...newSeat(roomId, others),
        id: own?.id,
        keyDigest,
        accountId,
        sessionDigest,
        name: shown,
        partner: partner ?? null,
      };
      await this.rounds.admit(manager, room, await manager.save(Seat, fields));
    });
  }

  /** A seat that has been left is found too, because its page may have inputs still to send. */
  findByKey(roomId: number, key: string): Promise<Seat | null> {
    return this.dataSource.manager.findOneBy(Seat, { roomId, keyDigest: digestOfKey(key) });
  }

  async giveToPage({ id, roomId, accountId }: Seat, page: string): Promise<void> {
    await this.admission.refuseIfBarred(accountId);
    await this.store.change(roomId, (manager) => manager.update(Seat, id, { page }));
  }

  leave(roomId: number, id: number): Promise<void> {
    return this.store.change(roomId, async (manager) => {
      await manager.update(Seat, { id, status: 'seated' }, { status: 'left' });
      await this.rounds.withdraw(manager, roomId, id);
    });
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
      if (isRemoved) return this.rounds.withdraw(manager, roomId, seatId);
      if (seat.keyDigest) await this.admission.refuseStranger(manager, room, seat.accountId);
      refuseIfFull(others);
      await this.rounds.admit(manager, room, seat);
    });
  }

  setBots(roomId: number, count: number): Promise<void> {
    return this.store.change(roomId, async (manager, room) => {
      const seats = await listSeats(manager, roomId);
      const bots = seats.filter(({ keyDigest, status }) => !keyDigest && status === 'seated');
      // A bot goes from a round that is under way, and stays in the results of one that is over.
      const round = await findRoundUnderWay(manager, roomId, this.clock.now());
      for (const { id } of bots.slice(count))
        await (round ? manager.delete(Seat, id) : manager.update(Seat, id, { status: 'left' }));
      await deleteUnneededSeats(manager, roomId);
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
    sessionDigest: null,
    page: '',
    name,
    partner: null,
    generatedName: name,
    status: 'seated',
  };
}

async function deleteUnneededSeats(manager: EntityManager, roomId: number): Promise<void> {
  for (const { id } of await manager.findBy(Seat, { roomId, status: 'left' }))
    if (!(await manager.existsBy(Play, { seatId: id }))) await manager.delete(Seat, id);
}

function refuseIfFull(seats: readonly Seat[]): void {
  const seated = seats.filter(({ status }) => status === 'seated').length;
  if (seated >= MAX_SEATS || seats.length >= MAX_SEATS_EVER) throw refusal('room_full');
}

function refuseTakenName(others: readonly Seat[], name: string): void {
  const key = nameKey(name);
  if (others.some((seat) => seat.status !== 'left' && nameKey(seat.name) === key))
    throw refusal('name_in_room');
}
