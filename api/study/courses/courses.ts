import { randomUUID } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { CourseSettings, Status } from '../../../engine/study';
import { ApiError, notFound } from '../../platform/http/api-error';
import { COURSE_PARTS } from '../entities';
import { QuestionReport } from '../feedback/question-report.entity';
import { QuestionRow } from '../questions/question.entity';
import type { ManagedCourse } from './course.dto';
import { CourseRow } from './course.entity';

const MAX_COURSES = 100;

@Injectable()
export class Courses {
  constructor(private readonly dataSource: DataSource) {}

  all(): Promise<CourseRow[]> {
    return this.dataSource.manager.find(CourseRow, { order: { position: 'ASC', id: 'ASC' } });
  }

  async find(id: string, manager = this.dataSource.manager): Promise<CourseRow> {
    const course = await manager.findOneBy(CourseRow, { id });
    if (!course) throw notFound('course');
    return course;
  }

  /** To a learner, a closed course is not there. */
  async findOpen(id: string): Promise<CourseRow> {
    const course = await this.find(id);
    if (!course.isOpen) throw notFound('course');
    return course;
  }

  /** Runs an edit in a transaction. A course's edits take turns, across instances too. */
  edit<T>(id: string, work: (manager: EntityManager, course: CourseRow) => Promise<T>): Promise<T> {
    return this.dataSource.transaction(async (manager) => {
      // First, because writing the row is also the lock.
      await manager.update(CourseRow, id, { revision: randomUUID() });
      return work(manager, await this.find(id, manager));
    });
  }

  async create(id: string, settings: CourseSettings, isOpen: boolean): Promise<void> {
    const { manager } = this.dataSource;
    if ((await manager.count(CourseRow)) >= MAX_COURSES) {
      const message = `There are ${MAX_COURSES} courses already.`;
      throw new ApiError(HttpStatus.CONFLICT, 'no_room', message);
    }
    await insertCourse(manager, { id, settings, isOpen, identity: randomUUID() }).catch(
      async (error: unknown) => {
        if (!(await manager.existsBy(CourseRow, { id }))) throw error;
        throw idTaken('course', 'courseId');
      },
    );
  }

  async save(id: string, settings: CourseSettings, isOpen: boolean): Promise<void> {
    await this.edit(id, (manager) => storeSettings(manager, id, settings, { isOpen }));
  }

  /** Players' progress stays with them. A new course of that id has another identity. */
  delete(id: string): Promise<void> {
    return this.edit(id, async (manager) => {
      for (const part of COURSE_PARTS) await manager.delete(part, { course: id });
      await manager.delete(CourseRow, id);
    });
  }

  async describe({ id, isOpen, settings }: CourseRow): Promise<ManagedCourse> {
    const { manager } = this.dataSource;
    const count = (status: Status): Promise<number> =>
      manager.countBy(QuestionRow, { course: id, status });
    const counts = {
      ...{ draft: await count('draft'), review: await count('review') },
      ...{ published: await count('published'), archived: await count('archived') },
      reports: await manager.countBy(QuestionReport, { course: id, resolved: false }),
    };
    return { id, isOpen, ...settings, counts };
  }
}

/** After the others. */
export async function insertCourse(
  manager: EntityManager,
  fields: Pick<CourseRow, 'id' | 'settings' | 'isOpen' | 'identity'>,
): Promise<CourseRow> {
  const position = ((await manager.maximum(CourseRow, 'position')) ?? 0) + 1;
  const course = { ...fields, position, revision: randomUUID() };
  await manager.insert(CourseRow, course as object);
  return course;
}

export async function storeSettings(
  manager: EntityManager,
  id: string,
  settings: CourseSettings,
  more: { isOpen?: boolean } = {},
): Promise<void> {
  await manager.update(CourseRow, id, { settings: settings, ...more });
}

export function idTaken(thing: string, field: string): ApiError {
  return new ApiError(HttpStatus.CONFLICT, 'id_taken', `Another ${thing} has that id.`, field);
}
