import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { MAX_MATERIAL_WORDS } from '../../../engine/classes/limits';
import { type DetailedWord, fromVocabulary } from '../../../engine/words/vocabulary';
import type { WordEntry } from '../../../engine/words/word';
import type { User } from '../../auth/authenticator';
import { SharedWordList } from '../../class-lists/shared-word-list.entity';
import { ApiError } from '../../platform/http/api-error';
import { CourseMaterial, type DrawnQuestions } from '../../study/course-material';
import { VocabularyService } from '../../vocabulary/vocabulary.service';
import { found } from '../access/class-rows';
import { ClassWork } from '../tables/class-work';
import { ListAudience, listIdOf } from './list-audience';

type Title = ClassWork['title'];

export interface WordMaterial {
  readonly title: Title;
  readonly words: readonly DetailedWord[];
}

/** Finds the lists, units and courses of which assignments and tests are made. */
@Injectable()
export class MaterialService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly audience: ListAudience,
    private readonly vocabulary: VocabularyService,
    private readonly courses: CourseMaterial,
  ) {}

  /** Gives the words of a unit, or of a list that this teacher may use in this class. */
  async findWords(user: User, classId: number, source: string): Promise<WordMaterial> {
    const listId = listIdOf(source);
    if (listId === undefined) return this.findUnit(source);
    const usable = await this.audience.usableIn(user, classId);
    const { name, size } = found(
      usable.find(({ id }) => id === listId),
      'list',
    );
    if (size > MAX_MATERIAL_WORDS) {
      throw new ApiError(
        HttpStatus.CONFLICT,
        'list_too_long',
        `Homework and tests take a list of up to ${MAX_MATERIAL_WORDS} words.`,
        'source',
      );
    }
    return {
      title: { name, names: {} },
      words: await this.vocabulary.lookUp(await this.readList(listId)),
    };
  }

  async readList(id: number): Promise<WordEntry[]> {
    return JSON.parse(
      found(await this.dataSource.manager.findOneBy(SharedWordList, { id }), 'list').words,
    ) as WordEntry[];
  }

  async findCourse(source: string): Promise<{ title: Title; key: string; tickets: number[] }> {
    const { names, ...course } = await this.courses.describe(courseIdIn(source));
    const translations = Object.fromEntries(
      names.map(({ lang, title }) => [lang.toLowerCase(), title]),
    );
    const name = translations.en ?? translations[''] ?? names[0]!.title;
    return { ...course, title: { name, names: translations } };
  }

  drawFromCourse(
    source: string,
    count: number,
    language: string,
    seed: number,
  ): Promise<DrawnQuestions> {
    return this.courses.drawQuestions({ id: courseIdIn(source), count, language, seed });
  }

  private async findUnit(source: string): Promise<WordMaterial> {
    const [packId = '', unitId] = source.replace('unit-', '').split('.');
    const { units } = await this.vocabulary.findPack(packId);
    const { name, names, words } = found(
      units.find(({ id }) => id === unitId),
      'unit',
    );
    return { title: { name, names }, words: words.map(fromVocabulary) };
  }
}

function courseIdIn(source: string): string {
  return source.replace('course-', '');
}
