import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { type Question, searchable, type Status } from '../../../engine/study';
import { sqlTime, TableLoader } from '../../platform/database/table-loader';
import { QuestionTally } from '../feedback/question-tally.entity';
import { QuestionVersion } from './question-version.entity';
import { QuestionRow } from './question.entity';

export type QuestionWithStatus = Question & { readonly status: Status };

/** In their fixed order. */
export function readQuestionRows(manager: EntityManager, course: string): Promise<QuestionRow[]> {
  return manager.find(QuestionRow, { where: { course }, order: { id: 'ASC' } });
}

export function withStatus({
  body,
  status,
}: Pick<QuestionRow, 'body' | 'status'>): QuestionWithStatus {
  return { ...body, status };
}

export async function insertQuestions(
  manager: EntityManager,
  course: string,
  questions: readonly QuestionWithStatus[],
  now: Date,
): Promise<void> {
  const columns = 'course code status topic version saved_at search body'.split(' ');
  const loader = new TableLoader(manager, 'question', columns);
  for (const { status, ...question } of questions) {
    const texts = [searchTextOf(question), JSON.stringify(question)];
    const row = [course, question.id, status, question.topic, 1, sqlTime(now), ...texts];
    await loader.add(row, texts.join('').length);
  }
  await loader.flush();
}

/** If its content changes, the old is kept as a version. */
export async function updateQuestion(
  manager: EntityManager,
  row: QuestionRow,
  { status, ...question }: QuestionWithStatus,
  now: Date,
): Promise<void> {
  const { id, course, code, version, savedAt, body } = row;
  if (isDeepStrictEqual(question, body)) {
    await manager.update(QuestionRow, id, { status });
    return;
  }
  await manager.insert(QuestionVersion, {
    questionId: id,
    version,
    course,
    savedAt,
    body: body as object,
  });
  await manager.update(QuestionRow, id, {
    ...{ status, topic: question.topic, version: version + 1, savedAt: now },
    ...{ search: searchTextOf(question), body: question },
  });
  // Errors against another answer say nothing of this one.
  if (hasOtherAnswer(body, question)) await manager.delete(QuestionTally, { course, code });
}

function hasOtherAnswer(before: Question, after: Question): boolean {
  return before.wordings.some(({ lang, correct }) => {
    const { correct: now } = after.wordings.find((one) => one.lang === lang) ?? { correct };
    return now !== correct;
  });
}

function searchTextOf({ id, wordings }: Question): string {
  return searchable([id, ...wordings.flatMap(({ text, options }) => [text, ...options])]);
}
