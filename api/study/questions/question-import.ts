import type { EntityManager } from 'typeorm';
import { picturesOf, type Question, signsIn } from '../../../engine/study';
import { checkCount } from '../../../formats/format-error';
import { MAX_QUESTIONS } from '../../../formats/study/limits';
import { patchQuestion } from '../../../formats/study/question';
import type { QuestionsFile } from '../../../formats/study/questions-file';
import type { CourseRow } from '../courses/course.entity';
import { TopicFinder } from '../courses/topics';
import { readEntries } from '../handbook/entry-rows';
import { patchAll } from '../patch-all';
import { missingIn } from '../pictures/picture-rows';
import { type Doubts, findDoubts } from './doubts';
import {
  insertQuestions,
  type QuestionWithStatus,
  readQuestionRows,
  updateQuestion,
} from './question-rows';
import type { QuestionRow } from './question.entity';

export interface QuestionPlan {
  /** One for each question of the file, as it will be. */
  readonly changes: readonly {
    readonly stored: QuestionRow | undefined;
    readonly question: QuestionWithStatus;
    readonly isSame: boolean;
  }[];
  readonly topics: TopicFinder;
  readonly doubts: Doubts;
  readonly missingPictures: readonly string[];
}

/** What a file would change. Throws a `FormatError` if the course has no room for it. */
export async function planImport(
  manager: EntityManager,
  course: CourseRow,
  file: QuestionsFile,
): Promise<QuestionPlan> {
  const rows = await readQuestionRows(manager, course.id);
  const signs = signsIn((await readEntries(manager, course.id)).map(({ body }) => body));
  const plan = planAgainst(file, rows, new TopicFinder(course.settings.topics));
  const names = new Set(plan.changes.flatMap(({ question }) => picturesOf(question, signs)));
  return { ...plan, missingPictures: [...names].filter(await missingIn(manager, course.id)) };
}

/** With no `rows` or `topics`, for a course that has nothing yet. */
export function planAgainst(
  file: QuestionsFile,
  rows: readonly QuestionRow[] = [],
  topics = new TopicFinder([]),
): QuestionPlan {
  const { accepted } = file;
  const changes = patchAll(accepted, rows, (patch, stored: Question | undefined) =>
    patchQuestion(patch.id, { ...patch, topic: topics.find(patch.topic) }, stored),
  ).map(({ stored, body, isSame }, index) => {
    const status = accepted[index]!.status ?? stored?.status ?? 'draft';
    return { stored, question: { ...body, status }, isSame: isSame && status === stored?.status };
  });
  const size = rows.length + changes.filter(({ stored }) => !stored).length;
  checkCount(size, MAX_QUESTIONS, "questions, with the course's own");
  const names = changes.flatMap(({ question }) => picturesOf(question, new Map()));
  return {
    changes,
    topics,
    doubts: findDoubts(file, changes),
    missingPictures: [...new Set(names)],
  };
}

/** Inside `Courses.edit`, as the plan was made. */
export async function applyImport(
  manager: EntityManager,
  course: CourseRow,
  { changes, topics }: QuestionPlan,
  now: Date,
): Promise<void> {
  const added = changes.filter(({ stored }) => !stored).map(({ question }) => question);
  await insertQuestions(manager, course.id, added, now);
  for (const { stored, question, isSame } of changes) {
    if (stored && !isSame) await updateQuestion(manager, stored, question, now);
  }
  await topics.store(manager, course);
}
