import { randomInt } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { kindOfSource } from '../../../engine/classes/goals';
import type { TestQuestion } from '../../../engine/classes/test-question';
import { makeWordQuestions } from '../../../engine/classes/word-questions';
import { Random } from '../../../engine/core/random';
import { fromVocabulary } from '../../../engine/words/vocabulary';
import type { User } from '../../auth/authenticator';
import { ApiError, invalidField } from '../../platform/http/api-error';
import { VocabularyService } from '../../vocabulary/vocabulary.service';
import { MaterialService, type WordMaterial } from '../material/material.service';
import { ClassTest } from '../tables/class-test.entity';
import { TestContent } from './test.dto';

const SPARE_WORDS = 500;

/** Makes a test's questions from a list, a unit or a course. One seed always gives the same ones. */
@Injectable()
export class TestMaker {
  constructor(
    private readonly material: MaterialService,
    private readonly vocabulary: VocabularyService,
  ) {}

  async make(
    user: User,
    classId: number,
    content: TestContent,
  ): Promise<Pick<ClassTest, 'title' | 'questions'>> {
    const { source, kinds, count, language } = content;
    const seed = content.seed ?? randomInt(2 ** 31);
    const kind = kindOfSource(source);
    if (kind === 'keyboard')
      throw invalidField('source', 'A test is made of a list, a unit or a course.');
    const { title, words, written } =
      kind === 'course'
        ? await this.drawFromCourse(content, seed)
        : { ...(await this.material.findWords(user, classId, source)), written: [] };
    const random = new Random(seed);
    const spareWords = random
      .sample(await this.vocabulary.allWords(), SPARE_WORDS)
      .map(fromVocabulary);
    const questions = [
      ...written,
      ...makeWordQuestions(
        words,
        spareWords,
        { kinds, language, count: count - written.length },
        random,
      ),
    ];
    if (questions.length > 0) return { title, questions };
    const message =
      'No question can be made of this. Words need meanings or translations, and a gap needs an example.';
    throw new ApiError(HttpStatus.UNPROCESSABLE_ENTITY, 'no_questions', message, 'source');
  }

  private async drawFromCourse(
    { source, count, language }: TestContent,
    seed: number,
  ): Promise<WordMaterial & { written: readonly TestQuestion[] }> {
    const { title } = await this.material.findCourse(source);
    const { questions, words } = await this.material.drawFromCourse(source, count, language, seed);
    return { title, written: questions, words: await this.vocabulary.lookUp(words) };
  }
}
