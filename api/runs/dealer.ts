import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import type { Level } from '../../engine/words/word';
import type { DeckName } from '../words/deck-name';
import { DecksService } from '../words/decks.service';
import { Daily } from './daily.entity';

/** Chooses a run's seed and words. */
@Injectable()
export class Dealer {
  constructor(
    @InjectRepository(Daily) private readonly dailies: Repository<Daily>,
    private readonly decks: DecksService,
  ) {}

  async fresh(level: Level): Promise<DeckName> {
    // The column is a signed integer.
    return { seed: randomInt(2 ** 31), wordSet: await this.decks.freeze(level) };
  }

  /** Drawn for the day's first player, so nobody can know it before. Of two at once, one's stands. */
  async ofDay(day: string, level: Level): Promise<DeckName> {
    if (!(await this.dailies.existsBy({ day, level }))) {
      const drawn = { day, level, ...(await this.fresh(level)) };
      await this.dailies.createQueryBuilder().insert().values(drawn).orIgnore().execute();
    }
    const { seed, wordSet } = await this.dailies.findOneByOrFail({ day, level });
    return { seed, wordSet };
  }
}
