import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Between, In, LessThan, Repository } from 'typeorm';
import { characters } from '../../engine/core/text';
import { DAY_MS } from '../../engine/core/time';
import { CleanupService, deleteInBatches } from '../platform/cleanup.service';
import { Clock, fromNow } from '../platform/clock';
import {
  containsSearch,
  newestFirst,
  numberOfKey,
  type Page,
  type SearchQuery,
  takePage,
} from '../platform/http/paging';
import type { Visitor } from '../platform/http/visitor';
import { createPause } from '../platform/workers/slices';
import type { JournalEntryResponse } from './admin.dto';
import { JournalEntry, MAX_ACTOR_CHARACTERS, MAX_SUBJECT_CHARACTERS } from './journal-entry.entity';

const KEPT_DAYS = 365;
const ROWS_PER_SLICE = 2000;

/** The journal records what admins and teachers have done. No route changes or removes an entry. */
@Injectable()
export class Journal {
  constructor(
    @InjectRepository(JournalEntry) private readonly entries: Repository<JournalEntry>,
    private readonly clock: Clock,
    cleanup: CleanupService,
  ) {
    cleanup.add('Purging the old journal', () =>
      deleteInBatches(entries, { at: LessThan(fromNow(clock, -KEPT_DAYS * DAY_MS)) }),
    );
  }

  async note(visitor: Visitor, action: string, about = ''): Promise<void> {
    const all = characters(about);
    const isLong = all.length > MAX_SUBJECT_CHARACTERS;
    const subject = isLong ? `${all.slice(0, MAX_SUBJECT_CHARACTERS - 1).join('')}…` : about;
    const actor =
      visitor.actor && characters(visitor.actor).slice(0, MAX_ACTOR_CHARACTERS).join('');
    await this.entries.insert({ ...visitor, actor, at: this.clock.now(), action, subject });
  }

  async list(query: SearchQuery): Promise<Page<JournalEntryResponse>> {
    const { search, after, limit } = query;
    const rows = this.entries.createQueryBuilder('entry');
    if (search) rows.where({ id: In(await this.findIds(query)) });
    return takePage(newestFirst(rows, after), limit, ({ id }) => id, toEntryResponse);
  }

  /**
   * Gives the ids of enough matches for a page. A search may read every row, so it reads in slices.
   */
  private async findIds({ search, after, limit }: SearchQuery): Promise<number[]> {
    const pause = createPause();
    const ids: number[] = [];
    const oldest = (await this.entries.minimum('id')) ?? Infinity;
    const newest = (await this.entries.maximum('id')) ?? 0;
    let last = after ? Math.min(newest, numberOfKey(after) - 1) : newest;
    for (; last >= oldest && ids.length <= limit; last -= ROWS_PER_SLICE) {
      const matches = await this.entries
        .createQueryBuilder('entry')
        .select('entry.id')
        .where({ id: Between(last - ROWS_PER_SLICE + 1, last) })
        .andWhere(...containsSearch(search, 'entry.subject', 'entry.actor', 'entry.address'))
        .orderBy('entry.id', 'DESC')
        .limit(limit + 1)
        .getMany();
      ids.push(...matches.map(({ id }) => id));
      await pause();
    }
    return ids;
  }
}

function toEntryResponse(entry: JournalEntry): JournalEntryResponse {
  const { id, at, actor, action, subject, address, device } = entry;
  return { id, at: at.toISOString(), actor, action, subject, address, device };
}
