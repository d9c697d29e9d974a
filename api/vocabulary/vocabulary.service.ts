import { HttpStatus, Injectable } from '@nestjs/common';
import {
  type DetailedWord,
  type Pack,
  partOfVocabulary,
  vocabularyKey,
  type VocabularyWord,
  withDetails,
} from '../../engine/words/vocabulary';
import type { PlayableWord } from '../../engine/words/word';
import { ApiError } from '../platform/http/api-error';
import { mapInSlices } from '../platform/workers/slices';
import { readVocabulary, type Vocabulary } from './read-vocabulary';
import type { PackSummary } from './vocabulary.dto';

/** Serves the dictionary that ships in content/vocabulary. It is read at its first use. */
@Injectable()
export class VocabularyService {
  private reading: Promise<Vocabulary> | undefined;
  private parts: Map<number, VocabularyWord[]> | undefined;

  async listPacks(): Promise<PackSummary[]> {
    return (await this.read()).packs.map(({ units, ...named }) => ({
      ...named,
      size: units.reduce((sum, { words }) => sum + words.length, 0),
    }));
  }

  async findPack(id: string): Promise<Pack> {
    const pack = (await this.read()).packs.find((one) => one.id === id);
    if (!pack) throw new ApiError(HttpStatus.NOT_FOUND, 'not_found', 'There is no such pack.');
    return pack;
  }

  /** Gives the words that have some spelling in one of these parts. */
  async wordsIn(numbers: readonly number[]): Promise<VocabularyWord[]> {
    const { words } = await this.read();
    const parts = (this.parts ??= divide(words));
    return [...new Set([...new Set(numbers)].flatMap((number) => parts.get(number) ?? []))];
  }

  /** Fills in what the words of a list lack. */
  async lookUp(entries: readonly PlayableWord[]): Promise<DetailedWord[]> {
    const { words } = await this.read();
    return mapInSlices(entries, (entry) =>
      withDetails(entry, words.get(vocabularyKey(entry.word))),
    );
  }

  async allWords(): Promise<VocabularyWord[]> {
    return (await this.read()).packs.flatMap(({ units }) => units.flatMap(({ words }) => words));
  }

  private read(): Promise<Vocabulary> {
    return (this.reading ??= readVocabulary().catch((error: unknown) => {
      this.reading = undefined;
      throw error;
    }));
  }
}

function divide(words: Vocabulary['words']): Map<number, VocabularyWord[]> {
  const parts = new Map<number, VocabularyWord[]>();
  for (const [key, word] of words) {
    const number = partOfVocabulary(key);
    parts.set(number, [...(parts.get(number) ?? []), word]);
  }
  return parts;
}
