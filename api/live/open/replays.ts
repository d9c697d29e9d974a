import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { lastTickOf, phaseOf, SeatReplay, takesInputs } from '../../../engine/live';
import type { Answer } from '../../../formats/live/answers';
import type { Message } from '../../../formats/live/messages';
import { Clock } from '../../platform/clock';
import { createPause } from '../../platform/workers/slices';
import { refusal } from '../refusals';
import { readSetup } from '../rooms/room-store';
import { Play } from '../tables/play.entity';
import { Round } from '../tables/round.entity';
import type { OpenPlay } from './open-play';
import { PlaySaver } from './play-saver';
import type { Visit } from './open-room';

/** Plays the inputs of this instance's own sockets through the engine. A page never states a score. */
@Injectable()
export class Replays {
  /** Each visit's plays are under their rounds' numbers. */
  private readonly plays = new WeakMap<Visit, Map<number, OpenPlay>>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly saver: PlaySaver,
    private readonly clock: Clock,
  ) {}

  /** Plays the seat's saved log, and gives the page all that it needs to do the same. */
  async resume(visit: Visit, number: number): Promise<Answer<'resume'>> {
    const seatId = visit.seatId!;
    await this.saveSeat(seatId);
    const round = await this.findRound(visit, number);
    const select = { roundId: true, seatId: true, team: true, firstTick: true, log: true };
    const row =
      round &&
      (await this.dataSource.manager.findOne(Play, {
        where: { roundId: round.id, seatId },
        select,
      }));
    if (!round || !row || round.duel) throw refusal('no_round');
    const { team, firstTick, log } = row;
    const replay = new SeatReplay(round.setup);
    if (log === '') await this.begin(round, seatId, replay.log);
    const pause = createPause();
    for (const slices = replay.restore(log); !slices.next().done;) await pause();
    const plays = this.plays.get(visit) ?? new Map<number, OpenPlay>();
    plays.set(number, {
      seatId,
      page: visit.page,
      firstTick,
      replay,
      round,
      savedProgress: replay.game.progress,
    });
    for (const old of plays.keys()) if (old < number - 1) plays.delete(old);
    this.plays.set(visit, plays);
    return { ...replay.receipt, setup: round.setup, log, firstTick, team };
  }

  take(visit: Visit, inputs: Message<'play'>): Answer<'play'> {
    const { room } = visit;
    const play = this.plays.get(visit)?.get(inputs.round);
    if (!play) throw refusal('not_resumed');
    const now = this.clock.now().getTime();
    if (room.state.round?.id === play.round.id) play.round = room.state.round;
    const { replay, seatId, round } = play;
    const { clock, setup } = round;
    if (!takesInputs(clock, now)) throw refusal('no_round');
    const lastTick = lastTickOf(clock, setup.minutes, play.firstTick, now);
    try {
      replay.take(inputs, lastTick);
    } finally {
      const standing = replay.game.standing();
      if (room.noteStanding(round.id, seatId, standing)) room.unpublished.set(seatId, standing);
      this.saver.note(play, phaseOf(clock, now) !== 'playing');
    }
    const isSaved = play.savedProgress === replay.game.progress;
    const { count, tick } = replay.receipt;
    const position = round === room.state.round ? room.positionOf(seatId) : undefined;
    return { count, tick, lastTick, isSaved, position, now };
  }

  close(visit: Visit): void {
    for (const play of this.plays.get(visit)?.values() ?? []) this.saver.note(play, true);
  }

  saveSeat(id: number): Promise<void> {
    return this.saver.saveWhere(({ seatId }) => seatId === id);
  }

  saveRoom(id: number): Promise<void> {
    return this.saver.saveWhere(({ round }) => round.roomId === id);
  }

  /** A seat that never had the round's words while it ran cannot have played it offline, and gets them no more. */
  private async begin(
    { id: roundId, clock }: Round,
    seatId: number,
    emptyLog: string,
  ): Promise<void> {
    if (phaseOf(clock, this.clock.now().getTime()) === 'over') throw refusal('no_round');
    await this.dataSource.manager.update(Play, { roundId, seatId, log: '' }, { log: emptyLog });
  }

  private async findRound({ room }: Visit, number: number): Promise<Round | undefined> {
    if (room.state.round?.number === number) return room.state.round;
    const { manager } = this.dataSource;
    const round = await manager.findOneBy(Round, { roomId: room.id, number });
    const setup = round && (await readSetup(manager, round.id));
    return round && setup ? Object.assign(round, { setup }) : undefined;
  }
}
