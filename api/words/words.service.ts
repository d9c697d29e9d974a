import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, Repository } from 'typeorm';
import { Random } from '../../engine/core/random';
import { wordKey } from '../../engine/words/normalise';
import { toWordEntry } from '../../engine/words/word';
import { Word } from './word.entity';
import type { WordResponse } from './word.response';
import type { WordsQuery } from './words.query';

@Injectable()
export class WordsService {
  private readonly random = new Random(randomInt(2 ** 32));

  constructor(@InjectRepository(Word) private readonly words: Repository<Word>) {}

  /** Distinct words of one level, in random order. */
  async deal({ level, count, exclude }: WordsQuery): Promise<WordResponse[]> {
    // Read from the level's index alone; whole rows are fetched only for the chosen few.
    const pool = await this.words
      .createQueryBuilder('word')
      .select(['word.id AS id', 'word.word AS word'])
      .where({ level })
      .getRawMany<Pick<Word, 'id' | 'word'>>();
    const excluded = new Set(exclude.map(wordKey));
    const open = pool.filter(({ word }) => !excluded.has(wordKey(word)));
    const ids = this.random.sample(open, count).map(({ id }) => id);

    const rows = await this.words.findBy({ id: In(ids) });
    return this.random.shuffle(rows).map((row) => ({ id: row.id, ...toWordEntry(row) }));
  }
}
