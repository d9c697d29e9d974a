import { setImmediate } from 'node:timers/promises';
import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, LessThan, Repository } from 'typeorm';
import { Clock } from '../platform/clock';
import { messageOf } from '../platform/startup-error';
import { DecksService } from '../words/decks.service';
import { utcDay } from './daily';
import { Daily } from './daily.entity';
import { Run } from './run.entity';

const EVERY_MS = 60 * 60 * 1000;
/** Short statements, so that requests get their turn between them. */
const RUNS_PER_DELETE = 500;

/** At start-up and every hour, deletes abandoned runs, past days' set-ups, and their word sets. */
@Injectable()
export class RunPurger implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(RunPurger.name);
  private timer?: NodeJS.Timeout;

  constructor(
    @InjectRepository(Run) private readonly runs: Repository<Run>,
    @InjectRepository(Daily) private readonly dailies: Repository<Daily>,
    private readonly decks: DecksService,
    private readonly clock: Clock,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.timer = setInterval(() => void this.purge(), EVERY_MS).unref();
    await this.purge();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  async purge(): Promise<void> {
    try {
      const expiresAt = LessThan(this.clock.now());
      const query = { where: { expiresAt }, select: { id: true }, take: RUNS_PER_DELETE };
      for (let due; (due = await this.runs.find(query)).length > 0;) {
        await this.runs.delete({ id: In(due.map(({ id }) => id)), expiresAt });
        await setImmediate();
      }
      // An hour late, for an instance whose clock has not yet reached midnight.
      const day = utcDay(new Date(this.clock.now().getTime() - EVERY_MS));
      await this.dailies.delete({ day: LessThan(day) });
      await this.decks.purge(
        async (wordSet) =>
          (await this.runs.existsBy({ wordSet })) || this.dailies.existsBy({ wordSet }),
      );
    } catch (error) {
      this.logger.warn(`Abandoned runs are left for the next purge: ${messageOf(error)}.`);
    }
  }
}
