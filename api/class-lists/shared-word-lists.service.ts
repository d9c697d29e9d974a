import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type FindOptionsWhere, IsNull, Repository } from 'typeorm';
import { Events } from '../platform/events';
import { notFound } from '../platform/http/api-error';
import {
  type CompressedResponse,
  compressResponse,
  ResponseCache,
} from '../platform/http/compressed-response';
import { UploadSpace } from '../platform/http/upload-space';
import { checkVersion, editConflict } from '../platform/http/versioned-edit';
import { Workers } from '../platform/workers/workers';
import type { ClassListSummary } from './class-list.dto';
import { CLASS_LIST_EDITED } from './class-lists.events';
import { SAVE_SHARED_WORD_LIST } from './save-shared-word-list.job';
import { SharedWordList } from './shared-word-list.entity';

const CACHE_MEGABYTES = 32;
const BY_NAME = new Intl.Collator('en', { numeric: true });
const SUMMARY = { id: true, name: true, size: true, version: true, ownerId: true };

@Injectable()
export class SharedWordListsService {
  private readonly responses = new ResponseCache(CACHE_MEGABYTES);

  constructor(
    @InjectRepository(SharedWordList) private readonly lists: Repository<SharedWordList>,
    private readonly workers: Workers,
    private readonly space: UploadSpace,
    private readonly events: Events,
  ) {}

  /** Gives the lists by name, with Unit 9 before Unit 10, and Latin names before Cyrillic ones. */
  async summaries(anyOf: FindOptionsWhere<SharedWordList>[]): Promise<ClassListSummary[]> {
    const rows = await this.lists.find({ where: anyOf, select: SUMMARY });
    return rows.map(toSummary).sort((a, b) => BY_NAME.compare(a.name, b.name));
  }

  /** Gives a list's response. It is cached, because a whole class fetches a list at once. */
  async find(id: number): Promise<CompressedResponse> {
    const summary = await this.summaryOf({ id });
    return this.responses.get(String(id), JSON.stringify(summary), async () => {
      const row = await this.lists.findOneBy({ id });
      if (!row) throw notFound('list');
      // The words are stored as JSON, and are sent without being parsed.
      const fields = JSON.stringify(toSummary(row)).slice(1, -1);
      return compressResponse(`{${fields},"words":${row.words}}`);
    });
  }

  /**
   * Saves a list from `body`, which is the request's unparsed JSON. Without an `id` it adds a list.
   */
  async save(body: Uint8Array, ownerId: string | null, id?: number): Promise<ClassListSummary> {
    await this.space.check(body.length);
    const list = await this.workers.runOnBody(SAVE_SHARED_WORD_LIST, { body, ownerId, id });
    if (id !== undefined) this.events.send(CLASS_LIST_EDITED, { listId: id });
    return list;
  }

  /** Deletes a list, and gives its name. */
  async delete(id: number, ownerId: string | null, version: number | undefined): Promise<string> {
    const list = await this.summaryOf({ id, ownerId: ownerId ?? IsNull() });
    checkVersion('list', list.version, version);
    const { affected } = await this.lists.delete(version === undefined ? { id } : { id, version });
    if (!affected) throw version === undefined ? notFound('list') : editConflict('list');
    return list.name;
  }

  private async summaryOf(where: FindOptionsWhere<SharedWordList>): Promise<ClassListSummary> {
    const row = await this.lists.findOne({ where, select: SUMMARY });
    if (!row) throw notFound('list');
    return toSummary(row);
  }
}

function toSummary({ id, name, size, version, ownerId }: SharedWordList): ClassListSummary {
  return { id, name, size, version, ...(ownerId !== null && { isPrivate: true }) };
}
