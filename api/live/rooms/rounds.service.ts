import { randomInt } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import { Random } from '../../../engine/core/random';
import {
  dealDuel,
  dealTeams,
  DUEL_MINUTES,
  duellistOf,
  endClock,
  NO_STANDING,
  pauseClock,
  phaseOf,
  RoomDuel,
  type RoomSettings,
  RULES_VERSION,
  smallestTeam,
  startClock,
  type StoredDuel,
  tickOf,
} from '../../../engine/live';
import type { Message } from '../../../formats/live/messages';
import { ClassGames } from '../../classes/games/class-games';
import { Clock } from '../../platform/clock';
import { ApiError } from '../../platform/http/api-error';
import { refusal } from '../refusals';
import { Play } from '../tables/play.entity';
import { Room } from '../tables/room.entity';
import { Round } from '../tables/round.entity';
import { Seat } from '../tables/seat.entity';
import { Admission } from './admission';
import { findLatestRound, listSeats, RoomStore } from './room-store';

type RoundChange = Partial<Pick<Round, 'clock' | 'duel' | 'isBossBeaten'>>;

/** Each command names its round, so one that is repeated or late does no harm. */
@Injectable()
export class RoundsService {
  constructor(
    private readonly store: RoomStore,
    private readonly classGames: ClassGames,
    private readonly admission: Admission,
    private readonly clock: Clock,
  ) {}

  /** Seats that may no longer play are cleared even if too few are then left for a round. */
  async start(roomId: number, number: number): Promise<void> {
    const hasTooFew = await this.store.change(roomId, async (manager, room) => {
      const last = await findLatestRound(manager, roomId);
      if (last && number <= last.number) return false;
      if (last && phaseOf(last.clock, this.clock.now().getTime()) !== 'over')
        throw refusal('round_under_way');
      await this.admission.removeBarred(manager, roomId, room.classId);
      await this.admission.freeSignedOut(manager, roomId);
      const seated = (await listSeats(manager, roomId)).filter(({ status }) => status === 'seated');
      if (seated.filter(isPerson).length < (room.settings.game === 'duel' ? 2 : 1)) return true;
      await this.addRound(manager, room, last, seated);
      return false;
    });
    if (hasTooFew) throw refusal('too_few_players');
  }

  /** Lets a latecomer into the round that is under way. In a duel they only watch. */
  async admit(manager: EntityManager, room: Room, seat: Seat): Promise<void> {
    const now = this.clock.now();
    const round = await findRoundUnderWay(manager, room.id, now);
    if (!round || round.duel) return;
    const plays = await manager.findBy(Play, { roundId: round.id });
    if (plays.some(({ seatId }) => seatId === seat.id)) return;
    const team = smallestTeam(
      plays.map((play) => play.team),
      teamCountOf(room.settings),
    );
    await this.addPlays(manager, room, round, [seat], [team], tickOf(round.clock, now.getTime()));
  }

  /** A duellist who leaves, or is removed, gives the duel up. */
  async withdraw(manager: EntityManager, roomId: number, seatId: number): Promise<void> {
    const now = this.clock.now();
    const round = await findRoundUnderWay(manager, roomId, now);
    if (!round?.duel) return;
    const play = await manager.findOneBy(Play, { roundId: round.id, seatId });
    if (!play) return;
    await manager.update(Round, round.id, {
      duel: new RoomDuel(round.duel).concede(duellistOf(play)),
      clock: endClock(round.clock, now.getTime()),
    });
  }

  pause(roomId: number, { round, isPaused }: Message<'pause'>): Promise<void> {
    return this.changeRound(roomId, round, ({ clock, duel }, now) => ({
      clock: duel ? clock : pauseClock(clock, isPaused, now),
    }));
  }

  end(roomId: number, round: number): Promise<void> {
    return this.changeRound(roomId, round, ({ clock }, now) => ({ clock: endClock(clock, now) }));
  }

  beatBoss(roomId: number, round: number): Promise<void> {
    return this.changeRound(roomId, round, ({ clock }, now) => ({
      clock: endClock(clock, now),
      isBossBeaten: true,
    }));
  }

  /** Makes a duellist's move. With no move, they give up. */
  move(
    roomId: number,
    seatId: number,
    message: Message<'move'> | Message<'concede'>,
  ): Promise<void> {
    return this.changeRound(roomId, message.round, async ({ id, duel, clock }, now, manager) => {
      const play = await manager.findOneBy(Play, { roundId: id, seatId });
      if (!duel || !play) throw refusal('no_round');
      if (phaseOf(clock, now) === 'over') return { clock };
      const player = duellistOf(play);
      const table = new RoomDuel(duel);
      const next = orRefuse(
        'move' in message
          ? table.play(player, message.number, message.move)
          : table.concede(player),
      );
      return { duel: next, clock: new RoomDuel(next).outcome ? endClock(clock, now) : clock };
    });
  }

  private changeRound(
    roomId: number,
    number: number,
    change: (
      round: Round,
      now: number,
      manager: EntityManager,
    ) => RoundChange | Promise<RoundChange>,
  ): Promise<void> {
    return this.store.change(roomId, async (manager) => {
      const round = await findLatestRound(manager, roomId);
      if (round?.number !== number) return;
      await manager.update(
        Round,
        round.id,
        await change(round, this.clock.now().getTime(), manager),
      );
    });
  }

  private async addRound(
    manager: EntityManager,
    room: Room,
    last: Round | null,
    seated: readonly Seat[],
  ): Promise<void> {
    const { id: roomId, settings } = room;
    const isDuel = settings.game === 'duel';
    const seed = randomInt(2 ** 31 - 1);
    const seats = await this.chooseSeats(manager, settings, seated, last, seed);
    const { words } = await manager.findOneOrFail(Room, {
      where: { id: roomId },
      select: { id: true, words: true },
    });
    const round = await manager.save(Round, {
      roomId,
      number: (last?.number ?? 0) + 1,
      setup: { ...settings, choice: undefined, rulesVersion: RULES_VERSION, seed, words },
      clock: startClock(isDuel ? DUEL_MINUTES : settings.minutes, this.clock.now().getTime()),
      isBossBeaten: false,
      // The duel has a seed of its own, which no page ever gets.
      duel: isDuel ? dealDuel(randomInt(2 ** 31 - 1)) : null,
      classGameId: isDuel ? null : await this.beginClassGame(manager, room),
    });
    const teams = dealTeams(seats.length, teamCountOf(settings));
    await this.addPlays(manager, room, round, seats, teams, 0);
    await manager.delete(Round, { roomId, number: LessThan(round.number - 1) });
  }

  /** The seats are ranked by the last round, so that teams can be balanced. A duel goes to the next two people in turn. */
  private async chooseSeats(
    manager: EntityManager,
    settings: RoomSettings,
    seats: readonly Seat[],
    last: Round | null,
    seed: number,
  ): Promise<Seat[]> {
    const people = seats.filter(isPerson);
    const plays = last ? await manager.findBy(Play, { roundId: last.id }) : [];
    if (settings.game === 'duel') {
      const second = last?.duel ? plays.find(({ team }) => team === 1)?.seatId : undefined;
      const first = people.findIndex((seat) => seat.id === second) + 1;
      return [people[first % people.length]!, people[(first + 1) % people.length]!];
    }
    const scores = new Map(plays.map(({ seatId, standing }) => [seatId, standing.score]));
    return new Random(seed)
      .shuffle(seats)
      .sort((a, b) => (scores.get(b.id) ?? 0) - (scores.get(a.id) ?? 0));
  }

  private async beginClassGame(
    manager: EntityManager,
    { classId, hostId, settings: { game, title } }: Room,
  ): Promise<number | null> {
    if (classId === null) return null;
    await this.classGames.findTaught(manager, classId, hostId);
    return this.classGames.begin(manager, { classId, game, title });
  }

  private async addPlays(
    manager: EntityManager,
    { classId }: Room,
    round: Round,
    seats: readonly Seat[],
    teams: readonly number[],
    firstTick: number,
  ): Promise<void> {
    const common = { roundId: round.id, firstTick, progress: 0, standing: NO_STANDING, log: '' };
    await manager.insert(
      Play,
      seats.map(({ id }, place) => ({ ...common, seatId: id, team: teams[place]! })),
    );
    if (round.classGameId !== null)
      await this.classGames.addSeats(manager, classId!, round.classGameId, seats);
  }
}

export async function findRoundUnderWay(
  manager: EntityManager,
  roomId: number,
  now: Date,
): Promise<Round | undefined> {
  const round = await findLatestRound(manager, roomId);
  return round && phaseOf(round.clock, now.getTime()) !== 'over' ? round : undefined;
}

function isPerson({ keyDigest }: Seat): boolean {
  return keyDigest !== null;
}

function teamCountOf({ game, teams }: RoomSettings): number {
  return { race: 1, boss: 1, duel: 2, teams }[game];
}

function orRefuse(played: ReturnType<RoomDuel['play']>): StoredDuel {
  if (!('refusal' in played)) return played;
  throw new ApiError(
    HttpStatus.CONFLICT,
    'illegal_move',
    `The move is refused: ${played.refusal}.`,
  );
}
