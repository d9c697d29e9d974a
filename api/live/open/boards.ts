import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { phaseOf, takesInputs } from '../../../engine/live';
import { Clock } from '../../platform/clock';
import { RoundsService } from '../rooms/rounds.service';
import { Play } from '../tables/play.entity';
import { Room } from '../tables/room.entity';
import { Broker } from './broker';
import type { OpenRoom } from './open-room';
import { OpenRooms } from './open-rooms';
import { repeat } from './repeat';
import { isAdmitted, resultsFor } from './views';

const SEND_EVERY_MS = 200;
const POLL_EVERY_MS = 2000;

/** Sends the boards on a timer, so that their cost does not grow with the number of keys. */
@Injectable()
export class Boards implements OnModuleInit, OnModuleDestroy {
  private stops: (() => void)[] = [];

  constructor(
    private readonly dataSource: DataSource,
    private readonly openRooms: OpenRooms,
    private readonly rounds: RoundsService,
    private readonly broker: Broker,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.stops = [
      repeat('Sending the boards', SEND_EVERY_MS, () =>
        this.openRooms.rooms.forEach((room) => this.send(room)),
      ),
      repeat('Ending a boss round', SEND_EVERY_MS, () => this.endBeatenBosses()),
      repeat('Reading the rooms', POLL_EVERY_MS, () => this.poll()),
    ];
  }

  onModuleDestroy(): void {
    for (const stop of this.stops) stop();
  }

  private send(room: OpenRoom): void {
    const { round } = room.state;
    const now = this.clock.now().getTime();
    if (!round) return;
    if (room.unpublished.size > 0)
      this.broker.publish({
        type: 'standings',
        roomId: room.id,
        roundId: round.id,
        standings: [...room.unpublished],
      });
    room.unpublished.clear();
    if (!room.updateBoard(now) || !room.board) return;
    const isOver = phaseOf(round.clock, now) === 'over';
    for (const visit of room.visits) {
      if (visit.isHost) visit.socket.emit('board', { ...room.board, round: round.number });
      const results = isOver && isAdmitted(visit) && resultsFor(visit);
      if (results && visit.isNews('results', results)) visit.socket.emit('results', results);
    }
  }

  private async endBeatenBosses(): Promise<void> {
    for (const {
      id,
      board,
      state: { round },
    } of [...this.openRooms.rooms.values()]) {
      if (board?.boss?.left !== 0 || !round || round.isBossBeaten) continue;
      await this.rounds.beatBoss(id, round.number).finally(() => this.openRooms.announce(id));
    }
  }

  /** Finds all that the broker would have told, and the rooms that were deleted. */
  private async poll(): Promise<void> {
    const { manager } = this.dataSource;
    const rooms = [...this.openRooms.rooms.values()];
    if (rooms.length === 0) return;
    const rows = await manager.find(Room, {
      where: { id: In(rooms.map(({ id }) => id)) },
      select: { id: true, version: true },
    });
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    for (const room of rooms) {
      if (versions.get(room.id) === room.state.room.version) await this.readStandings(room);
      else await this.openRooms.refresh(room.id);
    }
  }

  /** Reads the saved standings of the seats that have no socket here. */
  private async readStandings(room: OpenRoom): Promise<void> {
    const { round, plays } = room.state;
    // The last inputs are saved a little after they were taken.
    if (
      !round ||
      round.duel ||
      !takesInputs(round.clock, this.clock.now().getTime() - 5 * POLL_EVERY_MS)
    )
      return;
    const here = new Set(
      [...room.visits]
        .filter((visit) => room.seatStatusOf(visit) === 'seated')
        .map(({ seatId }) => seatId),
    );
    const elsewhere = plays
      .map(({ seatId }) => seatId)
      .filter((id) => !here.has(id) && room.seatOf(id)?.keyDigest);
    if (elsewhere.length === 0) return;
    for (const { seatId, standing } of await this.dataSource.manager.findBy(Play, {
      roundId: round.id,
      seatId: In(elsewhere),
    }))
      room.noteStanding(round.id, seatId, standing);
  }
}
