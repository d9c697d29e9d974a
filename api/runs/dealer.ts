import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { NEWEST_DICTIONARIES } from '../../engine/crush';
import type { DeckName } from '../words/deck-name';
import { DecksService } from '../words/decks.service';
import { Daily } from './daily.entity';
import { NO_LEVEL } from './modes';

/** Chooses a run's seed and words. */
@Injectable()
export class Dealer {
  constructor(
    @InjectRepository(Daily) private readonly dailies: Repository<Daily>,
    private readonly decks: DecksService,
  ) {}

  /** A day's is drawn for its first player, so nobody can know it before. Of two at once, one's stands. */
  async deal(level: Daily['level'], day: string | undefined): Promise<DeckName> {
    if (day === undefined) return this.fresh(level);
    if (!(await this.dailies.existsBy({ day, level }))) {
      const drawn = { day, level, ...(await this.fresh(level)) };
      await this.dailies.createQueryBuilder().insert().values(drawn).orIgnore().execute();
    }
    const { seed, wordSet } = await this.dailies.findOneByOrFail({ day, level });
    return { seed, wordSet };
  }

  private async fresh(level: Daily['level']): Promise<DeckName> {
    const wordSet = level === NO_LEVEL ? NEWEST_DICTIONARIES.en : await this.decks.freeze(level);
    // The column is a signed integer.
    return { seed: randomInt(2 ** 31), wordSet };
  }
}
