import { randomBytes } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In, Not } from 'typeorm';
import { picturesOf, type Question, searchKey, signsIn } from '../../../engine/study';
import { MAX_QUESTIONS } from '../../../formats/study/limits';
import { patchQuestion, type QuestionPatch } from '../../../formats/study/question';
import { Clock } from '../../platform/clock';
import { ApiError, invalidField, notFound } from '../../platform/http/api-error';
import { numberOfKey, type Page, type PageQuery, takePage } from '../../platform/http/paging';
import { Courses, idTaken } from '../courses/courses';
import { QuestionTally } from '../feedback/question-tally.entity';
import { EntryRow } from '../handbook/entry.entity';
import { missingIn } from '../pictures/picture-rows';
import { insertQuestions, updateQuestion } from './question-rows';
import { QuestionVersion } from './question-version.entity';
import type {
  ManagedQuestion,
  QuestionsQuery,
  StatusRequest,
  VersionResponse,
} from './question.dto';
import { QuestionRow } from './question.entity';

/** A course's written questions, as the admin works on them. */
@Injectable()
export class QuestionsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
    private readonly clock: Clock,
  ) {}

  /** In their fixed order. */
  async list(course: string, query: QuestionsQuery): Promise<Page<ManagedQuestion>> {
    const { status, topic, search, after, limit } = query;
    await this.courses.find(course);
    const rows = this.dataSource.createQueryBuilder(QuestionRow, 'entry').orderBy('entry.id');
    rows.where({ course, ...(status && { status }), ...(topic !== undefined && { topic }) });
    rows.useIndex(status ? 'question_status' : 'question_order');
    for (const [index, word] of searchKey(search).split(' ').filter(Boolean).entries()) {
      rows.andWhere(`INSTR(entry.search, :word${index}) > 0`, { [`word${index}`]: word });
    }
    if (after) rows.andWhere('entry.id > :after', { after: numberOfKey(after) });
    const { items, next } = await takePage(
      rows,
      limit,
      ({ id }) => id,
      (row) => row,
    );
    return { items: await describe(this.dataSource.manager, course, items), next };
  }

  find(course: string, serial: number): Promise<ManagedQuestion> {
    return describeOne(this.dataSource.manager, { course, id: serial });
  }

  add(course: string, patch: QuestionPatch): Promise<ManagedQuestion> {
    const { id = '', status = 'draft' } = patch;
    const question = patchQuestion(id || `q-${randomBytes(6).toString('hex')}`, patch);
    const where = { course, code: question.id };
    return this.courses.edit(course, async (manager) => {
      if (await manager.existsBy(QuestionRow, where)) throw idTaken('question', 'id');
      if ((await manager.countBy(QuestionRow, { course })) >= MAX_QUESTIONS) {
        const message = `The course has ${MAX_QUESTIONS} questions already.`;
        throw new ApiError(HttpStatus.CONFLICT, 'no_room', message);
      }
      await insertQuestions(manager, course, [{ ...question, status }], this.clock.now());
      return describeOne(manager, where);
    });
  }

  /** Its id stays, and with it everybody's progress. */
  replace(
    course: string,
    id: number,
    patch: QuestionPatch,
    version?: number,
  ): Promise<ManagedQuestion> {
    return this.courses.edit(course, async (manager) => {
      const row = await findRow(manager, { course, id });
      if ((version ?? row.version) !== row.version) {
        const message = 'The question has been edited meanwhile. Open it again.';
        throw new ApiError(HttpStatus.CONFLICT, 'edited_meanwhile', message, 'version');
      }
      const question = { ...patchQuestion(row.code, patch), status: patch.status ?? row.status };
      await updateQuestion(manager, row, question, this.clock.now());
      return describeOne(manager, { course, id });
    });
  }

  /** Counts those that had another. */
  setStatus(course: string, { status, serials, from }: StatusRequest): Promise<number> {
    if (!serials === !from) throw invalidField('serials', 'Give either serials or from.');
    const where = serials ? { id: In(serials), status: Not(status) } : { status: from };
    return this.courses.edit(course, async (manager) => {
      const count = from === status ? 0 : await manager.countBy(QuestionRow, { course, ...where });
      await manager.update(QuestionRow, { course, ...where }, { status });
      return count;
    });
  }

  /** The earlier ones, newest first. */
  async versions(course: string, id: number, query: PageQuery): Promise<Page<VersionResponse>> {
    const { manager } = this.dataSource;
    await findRow(manager, { course, id });
    const rows = manager.createQueryBuilder(QuestionVersion, 'old').where({ questionId: id });
    if (query.after) rows.andWhere('old.version < :after', { after: numberOfKey(query.after) });
    rows.orderBy('old.version', 'DESC');
    return takePage(rows, query.limit, ({ version }) => version, toVersion);
  }

  /** As one more edit, so this too can be undone. Its status stays. */
  restore(course: string, id: number, version: number): Promise<ManagedQuestion> {
    return this.courses.edit(course, async (manager) => {
      const row = await findRow(manager, { course, id });
      const old = await manager.findOneBy(QuestionVersion, { questionId: id, version });
      if (!old) throw notFound('version');
      await updateQuestion(manager, row, { ...old.body, status: row.status }, this.clock.now());
      return describeOne(manager, { course, id });
    });
  }
}

type Where = { course: string } & ({ id: number } | { code: string });

async function findRow(manager: EntityManager, where: Where): Promise<QuestionRow> {
  const row = await manager.findOneBy(QuestionRow, where);
  if (!row) throw notFound('question');
  return row;
}

async function describeOne(manager: EntityManager, where: Where): Promise<ManagedQuestion> {
  return (await describe(manager, where.course, [await findRow(manager, where)]))[0]!;
}

async function describe(
  manager: EntityManager,
  course: string,
  rows: readonly QuestionRow[],
): Promise<ManagedQuestion[]> {
  const among = (codes: string[]): object => ({ course, code: In(codes) });
  const tallies = await manager.findBy(QuestionTally, among(rows.map(({ code }) => code)));
  const entries = await manager.findBy(
    EntryRow,
    among(rows.flatMap(({ body }) => body.sign ?? [])),
  );
  const signs = signsIn(entries.map(({ body }) => body));
  const isMissing = await missingIn(manager, course);
  return rows.map((row) => {
    const { answers = 0, wrong = 0 } = tallies.find(({ code }) => code === row.code) ?? {};
    const missingPictures = picturesOf(row.body, signs).filter(isMissing);
    return {
      serial: row.id,
      status: row.status,
      ...toVersion(row),
      answers,
      wrong,
      missingPictures,
    };
  });
}

function toVersion({
  body,
  version,
  savedAt,
}: QuestionRow | QuestionVersion): Question & { version: number; savedAt: string } {
  return { ...body, version, savedAt: savedAt.toISOString() };
}
