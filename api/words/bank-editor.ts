import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { normaliseWord } from '../../engine/words/normalise';
import { toWordEntry } from '../../engine/words/word';
import { readWordList } from '../../formats/word-list';
import { ApiError, notFound, refuseFile } from '../platform/http/api-error';
import { holdsSearch, type Page, takePage } from '../platform/http/paging';
import type { ImportQuery, ImportResponse, WordSearchQuery } from './admin-words.dto';
import { checkWord, type NewWord } from './check-word';
import { countsOf, planImport } from './import-plan';
import { WordBank } from './word-bank';
import { WordImporter } from './word-importer';
import { findWord, readWords, storeWord } from './word-rows';
import { Word } from './word.entity';
import type { WordResponse } from './word.response';

/** Any shorter text is in most meanings, or is a language's tag. */
const MIN_MEANING_SEARCH = 3;

/** The bank as the admin works on it. */
@Injectable()
export class BankEditor {
  constructor(
    private readonly dataSource: DataSource,
    private readonly bank: WordBank,
    private readonly importer: WordImporter,
  ) {}

  all(): Promise<WordResponse[]> {
    return readWords(this.dataSource.manager);
  }

  /** In alphabetical order, after the very word that was searched for. */
  async list(query: WordSearchQuery): Promise<Page<WordResponse>> {
    const { manager } = this.dataSource;
    const { level, after, limit } = query;
    const search = normaliseWord(query.search);
    const ofLevel = level ? { level } : {};
    const rows = manager.createQueryBuilder(Word, 'entry').where(ofLevel).orderBy('entry.word');
    rows.useIndex(level ? 'word_level' : 'word_text');
    if (search) {
      const others = search.length < MIN_MEANING_SEARCH ? [] : ['meaning', 'translations'];
      const columns = ['word', ...others].map((column) => `entry.${column}`);
      rows
        .andWhere('entry.word <> :search', { search })
        .andWhere(...holdsSearch(search, ...columns));
    }
    if (after) rows.andWhere('entry.word > :after', { after });
    const toItem = (row: Word): WordResponse => ({ id: row.id, ...toWordEntry(row) });
    const { items, next } = await takePage(rows, limit, ({ word }) => word, toItem);
    const exact = search && !after ? await readWords(manager, { word: search, ...ofLevel }) : [];
    return { items: [...exact, ...items], next };
  }

  add(word: NewWord): Promise<WordResponse> {
    return this.bank.edit((manager) => store(manager, word));
  }

  /** Its text may change too. */
  replace(id: number, word: NewWord): Promise<{ oldText: string; entry: WordResponse }> {
    return this.bank.edit(async (manager) => ({
      oldText: await textOf(manager, id),
      entry: await store(manager, word, id),
    }));
  }

  /** Gives its text. */
  delete(id: number): Promise<string> {
    return this.bank.edit(async (manager) => {
      const text = await textOf(manager, id);
      await manager.delete(Word, id);
      return text;
    });
  }

  async import(file: Uint8Array, query: ImportQuery): Promise<ImportResponse> {
    const { level, encoding, replace, dryRun } = query;
    const list = await readWordList(file, { level, encoding }).catch(refuseFile);
    const plan = dryRun
      ? planImport(await this.all(), list, replace)
      : await this.importer.import(list, { replace });
    return { ...countsOf(plan), skipped: list.skipped.length, emptyLevels: plan.emptyLevels };
  }
}

async function store(manager: EntityManager, word: NewWord, id?: number): Promise<WordResponse> {
  const entry = checkWord(word);
  const namesake = await findWord(manager, entry.word);
  if (!namesake || namesake.id === id) return storeWord(manager, entry, id);
  const message = `The bank has "${namesake.word}" already.`;
  throw new ApiError(HttpStatus.CONFLICT, 'word_exists', message, 'word');
}

async function textOf(manager: EntityManager, id: number): Promise<string> {
  const row = await manager.findOneBy(Word, { id });
  if (!row) throw notFound('word');
  return row.word;
}
