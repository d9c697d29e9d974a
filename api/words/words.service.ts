import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type EntityManager, Like } from 'typeorm';
import { Random } from '../../engine/core/random';
import { wordKey } from '../../engine/words/normalise';
import type { WordEntry } from '../../engine/words/word';
import { checkEntry } from '../../formats/word-list/entry';
import { EntryError } from '../../formats/word-list/found';
import { invalidField } from '../platform/http/api-error';
import { parseDeckName } from './deck-name';
import { DecksService } from './decks.service';
import { WordBank } from './word-bank';
import { Word } from './word.entity';
import type { WordResponse } from './word.response';
import type { WordsQuery } from './words.query';

export type NewWord = Pick<WordEntry, 'word'> & Partial<WordEntry>;

@Injectable()
export class WordsService {
  private readonly random = new Random(randomInt(2 ** 32));

  constructor(
    private readonly bank: WordBank,
    private readonly decks: DecksService,
  ) {}

  /** Distinct words of one level: in random order, or a run's deck in its own. */
  async deal({ level, count, exclude, deck }: WordsQuery): Promise<WordResponse[]> {
    const excluded = new Set(exclude.map(wordKey));
    const keep = (words: WordResponse[]): WordResponse[] =>
      excluded.size === 0 ? words : words.filter(({ word }) => !excluded.has(wordKey(word)));
    if (deck !== undefined) return keep(await this.decks.read(level, parseDeckName(deck)));
    const drawn = this.random.sample(await this.bank.wordsOf(level), count + excluded.size);
    return keep(drawn).slice(0, count);
  }

  /** Adds a word, or replaces the one with its text, by the rules that a word list is held to. */
  save(word: NewWord): Promise<WordResponse> {
    return this.bank.edit(async (manager) => {
      const entry = checkWord(word);
      const old = await findWord(manager, entry.word);
      const row = { meaning: null, translations: null, ...entry, ...(old && { id: old.id }) };
      return { id: (await manager.save(Word, row)).id, ...entry };
    });
  }

  /** Says whether there was such a word. */
  remove(word: string): Promise<boolean> {
    return this.bank.edit(async (manager) => {
      const old = await findWord(manager, word);
      if (old) await manager.delete(Word, old.id);
      return old !== undefined;
    });
  }
}

function checkWord(word: NewWord): WordEntry {
  try {
    return checkEntry(word);
  } catch (error) {
    if (!(error instanceof EntryError)) throw error;
    throw invalidField('word', `The word is refused: ${error.message}.`);
  }
}

/** Whichever apostrophes it is stored with. LIKE finds too many, never too few. */
async function findWord(manager: EntityManager, text: string): Promise<Word | undefined> {
  const key = wordKey(text);
  const near = await manager.findBy(Word, { word: Like(key.replace(/['\\]/g, '_')) });
  return near.find(({ word }) => wordKey(word) === key);
}
