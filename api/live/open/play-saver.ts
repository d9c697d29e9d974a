import { type BeforeApplicationShutdown, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { ClassGames } from '../../classes/games/class-games';
import { createPause } from '../../platform/workers/slices';
import { Play } from '../tables/play.entity';
import type { OpenPlay } from './open-play';
import { repeat } from './repeat';

const CHECK_EVERY_MS = 250;
const SAVE_WITHIN_MS = 5000;
const PLAYS_PER_TRANSACTION = 50;

/** It is plain SQL, because it runs hundreds of times a second. Only the seat's own page may write, and never go back. */
const SAVE = `UPDATE live_play SET progress = ?, standing = ?, log = ?
  WHERE round_id = ? AND seat_id = ? AND progress <= ? AND ? = (SELECT page FROM live_seat WHERE id = ?)`;

/** Saves each seat's log every few seconds. While the database is down, the logs wait in memory. */
@Injectable()
export class PlaySaver implements OnModuleInit, BeforeApplicationShutdown {
  /** This maps each unsaved play to the time at which it is due. */
  private readonly due = new Map<OpenPlay, number>();
  private stop?: () => void;

  constructor(
    private readonly dataSource: DataSource,
    private readonly classGames: ClassGames,
  ) {}

  onModuleInit(): void {
    this.stop = repeat('Saving the seats', CHECK_EVERY_MS, () =>
      this.saveWhere((play) => this.due.get(play)! <= performance.now()),
    );
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stop?.();
    // The pages still have their logs, so a database that is down must not keep the server from stopping.
    await this.saveWhere(() => true).catch(() => undefined);
  }

  note(play: OpenPlay, isUrgent: boolean): void {
    if (play.replay.game.progress === play.savedProgress) return;
    if (isUrgent) this.due.set(play, 0);
    else if (!this.due.has(play)) this.due.set(play, performance.now() + SAVE_WITHIN_MS);
  }

  async saveWhere(isWanted: (play: OpenPlay) => boolean): Promise<void> {
    // Every instance writes rows in the same order, so that two never wait for each other.
    const plays = [...this.due.keys()]
      .filter(isWanted)
      .sort((a, b) => a.round.id - b.round.id || a.seatId - b.seatId);
    const pause = createPause();
    while (plays.length > 0) {
      await this.save(plays.splice(0, PLAYS_PER_TRANSACTION));
      await pause();
    }
  }

  private async save(plays: readonly OpenPlay[]): Promise<void> {
    const rows = plays.map((play) => ({
      play,
      standing: play.replay.game.standing(),
      log: play.replay.log,
    }));
    await this.dataSource.transaction(async (manager) => {
      for (const { play, standing, log } of rows) {
        const { round, seatId, page } = play;
        const { progress } = standing;
        await manager.query(SAVE, [
          progress,
          JSON.stringify(standing),
          log,
          round.id,
          seatId,
          progress,
          page,
          seatId,
        ]);
        if (round.classGameId === null) continue;
        const saved = await manager.findOneBy(Play, { roundId: round.id, seatId });
        if (saved)
          await this.classGames.saveResult(manager, round.classGameId, seatId, saved.standing);
      }
    });
    for (const { play, standing } of rows) {
      play.savedProgress = Math.max(play.savedProgress, standing.progress);
      this.due.delete(play);
      this.note(play, false);
    }
  }
}
