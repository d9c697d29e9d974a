import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { RULES_VERSION, type RoundSetup } from '../../../engine/live';
import { digestOf } from '../../auth/tokens';
import { ClassGames } from '../../classes/games/class-games';
import { Clock } from '../../platform/clock';
import { refusal } from '../refusals';
import { Play } from '../tables/play.entity';
import { Room } from '../tables/room.entity';
import { Round } from '../tables/round.entity';
import { Seat } from '../tables/seat.entity';

export interface RoomState {
  readonly room: Room;
  readonly className?: string;
  readonly seats: readonly Seat[];
  /** This is the latest round. */
  readonly round?: Round;
  readonly plays: readonly Play[];
}

/** Reads and changes the rows of a room. They are its only truth: no instance owns a room. */
@Injectable()
export class RoomStore {
  constructor(
    private readonly dataSource: DataSource,
    private readonly classGames: ClassGames,
    private readonly clock: Clock,
  ) {}

  /** Runs a change in a transaction. Changes to one room run one at a time, across instances too. */
  change<T>(id: number, work: (manager: EntityManager, room: Room) => Promise<T>): Promise<T> {
    return this.dataSource.transaction(async (manager) => {
      // This write comes first, because it locks the room's row.
      await manager.update(Room, id, {
        version: (): string => 'version + 1',
        changedAt: this.clock.now(),
      });
      const room = await manager.findOneBy(Room, { id });
      if (!room) throw refusal('no_such_room');
      return work(manager, room);
    });
  }

  /** A round's set-up never changes, so that of the `known` round is not read again. */
  async read(id: number, known: Round | undefined): Promise<RoomState | undefined> {
    const { manager } = this.dataSource;
    // The room is read first. If a change comes between the reads, its version shows that later.
    const room = await manager.findOneBy(Room, { id });
    if (!room) return undefined;
    const round = await findLatestRound(manager, id);
    const setup =
      round && (round.id === known?.id ? known.setup : await readSetup(manager, round.id));
    const state = {
      room,
      className:
        room.classId === null ? undefined : await this.classGames.nameOf(manager, room.classId),
      seats: await listSeats(manager, id),
    };
    if (!round || !setup) return { ...state, plays: [] };
    round.setup = setup;
    return { ...state, round, plays: await manager.findBy(Play, { roundId: round.id }) };
  }
}

export function listSeats(manager: EntityManager, roomId: number): Promise<Seat[]> {
  return manager.find(Seat, { where: { roomId }, order: { id: 'ASC' } });
}

/** The round comes without its set-up. */
export function findLatestRound(manager: EntityManager, roomId: number): Promise<Round | null> {
  return manager.findOne(Round, { where: { roomId }, order: { number: 'DESC' } });
}

/** A round that another release began has no set-up that this one can play. */
export async function readSetup(
  manager: EntityManager,
  id: number,
): Promise<RoundSetup | undefined> {
  const round = await manager.findOne(Round, { where: { id }, select: { id: true, setup: true } });
  return round?.setup.rulesVersion === RULES_VERSION ? round.setup : undefined;
}

export function digestOfKey(key: string): string {
  return digestOf('live', key);
}
