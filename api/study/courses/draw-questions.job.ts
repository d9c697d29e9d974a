import { MAX_TEST_QUESTIONS } from '../../../engine/classes/limits';
import type { TestQuestion } from '../../../engine/classes/test-question';
import { Random } from '../../../engine/core/random';
import {
  inLanguage,
  pictureKey,
  picturesOfQuestion,
  refersToOthers,
  signsIn,
  type Status,
} from '../../../engine/study';
import type { PlayableWord } from '../../../engine/words/word';
import { defineJob, type JobContext } from '../../platform/workers/job';
import { findCourse } from '../tables/course-rows';
import { readEntries } from '../tables/entry-rows';
import { livePictures } from '../tables/picture-rows';
import { QuestionRow } from '../tables/question.entity';
import { readBankWords } from './bank-words';

export const DRAW_QUESTIONS = defineJob(__filename, 'short', drawQuestions);

export interface QuestionDraw {
  readonly id: string;
  readonly count: number;
  readonly language: string;
  readonly seed: number;
}

export interface DrawnQuestions {
  readonly questions: readonly TestQuestion[];
  /** A course that asks the word bank also gives some of its words. */
  readonly words: readonly PlayableWord[];
}

/** Draws questions for a teacher's test. Those that are for tests only come first. */
async function drawQuestions(
  { id, count, language, seed }: QuestionDraw,
  { database }: JobContext,
): Promise<DrawnQuestions> {
  const { manager } = await database();
  const random = new Random(seed);
  const rowsWith = async (status: Status): Promise<QuestionRow[]> =>
    random.sample(
      await manager.find(QuestionRow, { where: { course: id, status }, order: { id: 'ASC' } }),
      count,
    );
  const rows = [...(await rowsWith('test')), ...(await rowsWith('published'))].slice(0, count);
  const signs = signsIn((await readEntries(manager, id)).map(({ body }) => body));
  const digests = new Map(
    (await livePictures(manager, id)).map(({ name, digest }) => [name, digest]),
  );
  const questions = rows.map(({ body, status }): TestQuestion => {
    const { text, options, correct } = inLanguage(body.wordings, language);
    const keepsOrder = body.keepOrder === true || options.some(refersToOthers);
    return {
      kind: 'course',
      text,
      options,
      keepsOrder,
      answers: [options[correct - 1]!],
      pictures: picturesOfQuestion(body, signs).flatMap(
        (name) => digests.get(pictureKey(name)) ?? [],
      ),
      isPublished: status === 'published',
    };
  });
  const { settings } = await findCourse(manager, id);
  const words = settings.fromBank ? (await readBankWords(manager)).words : [];
  return { questions, words: random.sample(words, MAX_TEST_QUESTIONS) };
}
