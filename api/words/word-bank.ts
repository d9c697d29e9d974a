import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Level } from '../../engine/words/word';
import { ReadCache } from '../platform/database/read-cache';
import { TableChanges } from '../platform/database/table-changes';
import { WordRevision } from './word-revision.entity';
import { readWords } from './word-rows';
import type { WordResponse } from './word.response';

/**
 * An edit in plain SQL changes no revision, so a level is also read again now and then: the
 * larger it is, the more seldom, which keeps the cost at a fixed small share of the time.
 */
const KEPT_MS_PER_WORD = 1;

interface LevelCopy {
  readonly revision: string | undefined;
  readonly readAtMs: number;
  readonly words: readonly WordResponse[];
}

/** The bank in memory, a second behind other instances' edits at most. */
@Injectable()
export class WordBank {
  private readonly copies: ReadCache<LevelCopy>;

  constructor(
    private readonly dataSource: DataSource,
    tableChanges: TableChanges,
  ) {
    this.copies = new ReadCache(tableChanges, 'word');
  }

  /** By id. The list is shared, and is the same object until the level is read again. */
  async wordsOf(level: Level): Promise<readonly WordResponse[]> {
    return (await this.copies.get(String(level), (last) => this.refresh(level, last))).words;
  }

  /** Runs an edit in a transaction. Edits take turns, across instances too. */
  edit<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.dataSource.transaction(async (manager) => {
      // First, because writing this row is also the lock.
      await manager.upsert(WordRevision, { id: 1, token: randomUUID() }, ['id']);
      return work(manager);
    });
  }

  private async refresh(level: Level, last: LevelCopy | undefined): Promise<LevelCopy> {
    const readAtMs = performance.now();
    const [row] = await this.dataSource.manager.find(WordRevision);
    const revision = row?.token;
    const isYoung = last && readAtMs - last.readAtMs < last.words.length * KEPT_MS_PER_WORD;
    if (isYoung && last.revision === revision) return last;
    return { revision, readAtMs, words: await readWords(this.dataSource.manager, { level }) };
  }
}
