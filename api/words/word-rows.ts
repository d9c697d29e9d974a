import { type EntityManager, type FindOptionsWhere, In, Like } from 'typeorm';
import { wordKey } from '../../engine/words/normalise';
import { toWordEntry, type Translations, type WordEntry } from '../../engine/words/word';
import { TableLoader } from '../platform/database/table-loader';
import { Word } from './word.entity';
import type { WordResponse } from './word.response';

const COLUMNS = ['id', 'word', 'level', 'points', 'meaning', 'translations'];
const IDS_PER_DELETE = 1000;

/** Whichever apostrophes it is stored with. LIKE finds too many, never too few. */
export async function findWord(manager: EntityManager, text: string): Promise<Word | undefined> {
  const key = wordKey(text);
  const near = await manager.findBy(Word, { word: Like(key.replace(/['\\]/g, '_')) });
  return near.find(({ word }) => wordKey(word) === key);
}

/** In the place of the word with that id, or as a new one. */
export async function storeWord(
  manager: EntityManager,
  entry: WordEntry,
  id?: number,
): Promise<WordResponse> {
  const row = await manager.save(Word, { id, meaning: null, translations: null, ...entry });
  return { id: row.id, ...entry };
}

/** By id. Read as plain rows: making entities of them takes several times as long. */
export async function readWords(
  manager: EntityManager,
  where: FindOptionsWhere<Word> = {},
): Promise<WordResponse[]> {
  const rows = await manager
    .createQueryBuilder()
    .select('*')
    .from(Word, 'word')
    .where(where)
    .getRawMany<Omit<Word, 'translations'> & { translations: string | null }>();
  return rows
    .map((row) => {
      const translations = JSON.parse(row.translations ?? 'null') as Translations | null;
      return { id: row.id, ...toWordEntry({ ...row, translations }) };
    })
    .sort((a, b) => a.id - b.id);
}

/** A word with no id is given a new one. */
export async function insertWords(
  manager: EntityManager,
  words: readonly (WordEntry & { id?: number })[],
  onProgress?: (done: number) => void,
): Promise<void> {
  const loader = new TableLoader(manager, 'word', COLUMNS);
  for (const [
    index,
    { id = null, word, level, points, meaning = null, translations },
  ] of words.entries()) {
    const json = translations ? JSON.stringify(translations) : null;
    await loader.add(
      [id, word, level, points, meaning, json],
      (meaning?.length ?? 0) + (json?.length ?? 0),
    );
    onProgress?.(index + 1);
  }
  await loader.flush();
}

export async function deleteWords(manager: EntityManager, ids: readonly number[]): Promise<void> {
  for (let start = 0; start < ids.length; start += IDS_PER_DELETE) {
    await manager.delete(Word, { id: In(ids.slice(start, start + IDS_PER_DELETE)) });
  }
}
