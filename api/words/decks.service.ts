import { createHash } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LRUCache } from 'lru-cache';
import { LessThan, Repository } from 'typeorm';
import { DAY_MS, HOUR_MS } from '../../engine/core/time';
import { Random } from '../../engine/core/random';
import { MAX_DECK_WORDS } from '../../engine/typing';
import { type Level, toWordEntry } from '../../engine/words/word';
import { Clock, fromNow } from '../platform/clock';
import { ApiError } from '../platform/http/api-error';
import type { DeckName } from './deck-name';
import { WordBank } from './word-bank';
import { WordSet } from './word-set.entity';
import type { WordResponse } from './word.response';

const MAX_WORDS_IN_MEMORY = 400_000;

type StoredWord = readonly [id: number, word: string, points: number];

/** What is worked out from one copy of a level, once. */
interface Index {
  readonly digest: string;
  readonly json: string;
  readonly byText: ReadonlyMap<string, WordResponse>;
}

/** Gives each run words that no later edit of the bank can change. */
@Injectable()
export class DecksService {
  private readonly indexes = new WeakMap<readonly WordResponse[], Index>();
  private readonly sets = new LRUCache<string, readonly StoredWord[]>({
    maxSize: MAX_WORDS_IN_MEMORY,
    sizeCalculation: (words): number => words.length,
  });

  constructor(
    @InjectRepository(WordSet) private readonly wordSets: Repository<WordSet>,
    private readonly bank: WordBank,
    private readonly clock: Clock,
  ) {}

  /** Stores the level as it is now, unless that has been done, and returns the set's digest. */
  async freeze(level: Level): Promise<string> {
    const { digest, json, byText } = await this.indexOf(level);
    if (byText.size === 0) {
      const message = `The word bank has no word of level ${level}.`;
      throw new ApiError(HttpStatus.CONFLICT, 'no_words', message, 'level');
    }
    const now = this.clock.now();
    const stored = await this.wordSets.findOne({ where: { digest }, select: { dealtAt: true } });
    if (!stored || now.getTime() - stored.dealtAt.getTime() > HOUR_MS) {
      await this.wordSets.upsert({ digest, level, dealtAt: now, words: json }, ['digest']);
    }
    return digest;
  }

  /** Ids, texts and points are the set's. Meanings and translations are the bank's of today. */
  async read(level: Level, { wordSet, seed }: DeckName): Promise<WordResponse[]> {
    const [set, { byText }] = await Promise.all([this.load(level, wordSet), this.indexOf(level)]);
    // Stored replays depend on this draw: it must never change.
    return new Random(seed).sample(set, MAX_DECK_WORDS).map(([id, word, points]) => {
      const { meaning, translations } = byText.get(word) ?? {};
      return { id, ...toWordEntry({ word, level, points, meaning, translations }) };
    });
  }

  /** Deletes the sets that nothing uses. One dealt lately may belong to a run being issued. */
  async purge(isUsed: (digest: string) => Promise<boolean>): Promise<void> {
    const dealtAt = LessThan(fromNow(this.clock, -DAY_MS));
    const idle = await this.wordSets.find({
      where: { dealtAt },
      select: { digest: true, level: true },
    });
    for (const { digest, level } of idle) {
      if (await isUsed(digest)) continue;
      await this.wordSets.delete({ digest, dealtAt });
      this.sets.delete(`${level} ${digest}`);
    }
  }

  private async indexOf(level: Level): Promise<Index> {
    const words = await this.bank.wordsOf(level);
    let index = this.indexes.get(words);
    if (!index) {
      const json = JSON.stringify(words.map(({ id, word, points }) => [id, word, points]));
      const digest = createHash('sha256').update(`${level}${json}`).digest('hex');
      index = { digest, json, byText: new Map(words.map((entry) => [entry.word, entry])) };
      this.indexes.set(words, index);
    }
    return index;
  }

  private async load(level: Level, digest: string): Promise<readonly StoredWord[]> {
    const key = `${level} ${digest}`;
    const known = this.sets.get(key);
    if (known) return known;
    const stored = await this.wordSets.findOneBy({ digest, level });
    if (!stored) {
      const message = `No run of level ${level} has this deck.`;
      throw new ApiError(HttpStatus.NOT_FOUND, 'unknown_deck', message, 'deck');
    }
    const words = JSON.parse(stored.words) as StoredWord[];
    this.sets.set(key, words);
    return words;
  }
}
