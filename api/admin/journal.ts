import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, Repository } from 'typeorm';
import { characters } from '../../engine/core/text';
import { DAY_MS } from '../../engine/core/time';
import { Chores, deleteGently } from '../platform/chores';
import { Clock, fromNow } from '../platform/clock';
import {
  holdsSearch,
  newestFirst,
  type Page,
  type SearchQuery,
  takePage,
} from '../platform/http/paging';
import type { Visitor } from '../platform/http/visitor';
import type { JournalEntryResponse } from './admin.dto';
import { JournalEntry, MAX_SUBJECT_CHARACTERS } from './journal-entry.entity';

const KEPT_DAYS = 365;

/** What the admin has done. No route changes or removes an entry. */
@Injectable()
export class Journal {
  constructor(
    @InjectRepository(JournalEntry) private readonly entries: Repository<JournalEntry>,
    private readonly clock: Clock,
    chores: Chores,
  ) {
    chores.add('Purging the old journal', () =>
      deleteGently(entries, { at: LessThan(fromNow(clock, -KEPT_DAYS * DAY_MS)) }),
    );
  }

  async note(visitor: Visitor, action: string, about = ''): Promise<void> {
    const all = characters(about);
    const isLong = all.length > MAX_SUBJECT_CHARACTERS;
    const subject = isLong ? `${all.slice(0, MAX_SUBJECT_CHARACTERS - 1).join('')}…` : about;
    await this.entries.insert({ ...visitor, at: this.clock.now(), action, subject });
  }

  list({ search, after, limit }: SearchQuery): Promise<Page<JournalEntryResponse>> {
    const rows = this.entries.createQueryBuilder('entry');
    if (search) rows.where(...holdsSearch(search, 'entry.subject', 'entry.address'));
    return takePage(
      newestFirst(rows, after),
      limit,
      ({ id }) => id,
      ({ id, at, action, subject, address, device }) => ({
        ...{ id, at: at.toISOString() },
        ...{ action, subject, address, device },
      }),
    );
  }
}
