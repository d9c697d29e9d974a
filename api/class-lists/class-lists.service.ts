import { HttpStatus, Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { wordKey } from '../../engine/words/normalise';
import type { WordEntry } from '../../engine/words/word';
import { ApiError, invalidField, notFound } from '../platform/http/api-error';
import { checkWord } from '../words/check-word';
import type { ClassListRequest, ClassListResponse, ClassListSummary } from './class-list.dto';
import { ClassList } from './class-list.entity';

/** Practice offers them all in one menu. */
const MAX_LISTS = 200;
const BY_NAME = new Intl.Collator('en', { numeric: true });

@Injectable()
export class ClassListsService {
  constructor(@InjectRepository(ClassList) private readonly lists: Repository<ClassList>) {}

  /** By name, with Unit 9 before Unit 10. */
  async summaries(): Promise<ClassListSummary[]> {
    const rows = await this.lists.find({ select: { id: true, name: true, size: true } });
    return rows
      .map(({ id, name, size }) => ({ id, name, size }))
      .sort((a, b) => BY_NAME.compare(a.name, b.name));
  }

  async find(id: number): Promise<ClassListResponse> {
    const row = await this.lists.findOneBy({ id });
    if (!row) throw notFound('list');
    return { id, name: row.name, size: row.size, words: JSON.parse(row.words) as WordEntry[] };
  }

  async add(request: ClassListRequest): Promise<ClassListSummary> {
    if ((await this.lists.count()) >= MAX_LISTS) {
      const message = `There are ${MAX_LISTS} class lists already. Delete one first.`;
      throw new ApiError(HttpStatus.CONFLICT, 'too_many_lists', message);
    }
    return this.save(request);
  }

  async replace(id: number, request: ClassListRequest): Promise<ClassListSummary> {
    await this.find(id);
    return this.save(request, id);
  }

  /** Gives its name. */
  async delete(id: number): Promise<string> {
    const { name } = await this.find(id);
    await this.lists.delete(id);
    return name;
  }

  private async save({ name, words }: ClassListRequest, id?: number): Promise<ClassListSummary> {
    const fields = { id, name, size: words.length, words: JSON.stringify(checkWords(words)) };
    const row = await this.lists.save(fields).catch(async (error: unknown) => {
      const namesake = await this.lists.findOneBy({ name });
      if (!namesake || namesake.id === id) throw error;
      throw new ApiError(HttpStatus.CONFLICT, 'list_exists', 'Another list has that name.', 'name');
    });
    return { id: row.id, name, size: row.size };
  }
}

function checkWords(words: readonly WordEntry[]): WordEntry[] {
  const seen = new Set<string>();
  return words.map((raw, index) => {
    const entry = checkWord(raw, `words.${index}`);
    if (seen.size < seen.add(wordKey(entry.word)).size) return entry;
    throw invalidField(`words.${index}`, `The word "${entry.word}" stands twice.`);
  });
}
