import { randomUUID } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { CourseSettings, Status } from '../../../engine/study';
import { ApiError, notFound } from '../../platform/http/api-error';
import { checkVersion, versionOf } from '../../platform/http/versioned-edit';
import { Workers } from '../../platform/workers/workers';
import { readLargeRows } from '../slices';
import {
  type CourseWork,
  editCourse,
  findCourse,
  insertCourse,
  storeSettings,
} from '../tables/course-rows';
import { CourseRow } from '../tables/course.entity';
import { QuestionReport } from '../tables/question-report.entity';
import { QuestionRow } from '../tables/question.entity';
import type { ManagedCourse } from './course.dto';
import { DELETE_COURSE } from './delete-course.job';

const MAX_COURSES = 100;

@Injectable()
export class Courses {
  constructor(
    private readonly dataSource: DataSource,
    private readonly workers: Workers,
  ) {}

  async all(): Promise<CourseRow[]> {
    const { manager } = this.dataSource;
    const order = { position: 'ASC', id: 'ASC' } as const;
    const ids = (await manager.find(CourseRow, { select: { id: true }, order })).map(
      ({ id }) => id,
    );
    const courses: CourseRow[] = [];
    for await (const course of readLargeRows(manager, CourseRow, ids)) courses.push(course);
    return courses;
  }

  find(id: string): Promise<CourseRow> {
    return findCourse(this.dataSource.manager, id);
  }

  /** Finds a course for a learner. A closed course gives a 404, as a missing one does. */
  async findOpen(id: string): Promise<CourseRow> {
    const course = await this.find(id);
    if (!course.isOpen) throw notFound('course');
    return course;
  }

  /** Runs an edit in a transaction. A course's edits run one at a time, across all instances. */
  edit<Result>(id: string, work: CourseWork<Result>): Promise<Result> {
    return editCourse(this.dataSource, id, work);
  }

  async create(id: string, settings: CourseSettings, isOpen: boolean): Promise<void> {
    const { manager } = this.dataSource;
    if ((await manager.count(CourseRow)) >= MAX_COURSES) {
      throw noRoom(`There are ${MAX_COURSES} courses already.`);
    }
    await insertCourse(manager, { id, settings, isOpen, identity: randomUUID() }).catch(
      async (error: unknown) => {
        if (!(await manager.existsBy(CourseRow, { id }))) throw error;
        throw idTaken('course', 'courseId');
      },
    );
  }

  save(id: string, settings: CourseSettings, isOpen: boolean, version?: number): Promise<void> {
    return this.edit(id, (manager, course) => {
      checkVersion('course', versionOfCourse(course), version);
      return storeSettings(manager, id, settings, { isOpen });
    });
  }

  /**
   * Deletes a course, but not players' progress in it. A new course with the same id gets another
   * identity.
   */
  async delete(id: string, version?: number): Promise<void> {
    const course = await this.find(id);
    checkVersion('course', versionOfCourse(course), version);
    await this.workers.run(DELETE_COURSE, id);
  }

  async describe(course: CourseRow): Promise<ManagedCourse> {
    const { id, isOpen, settings } = course;
    const { manager } = this.dataSource;
    const count = (status: Status): Promise<number> =>
      manager.countBy(QuestionRow, { course: id, status });
    const counts = {
      draft: await count('draft'),
      review: await count('review'),
      published: await count('published'),
      test: await count('test'),
      archived: await count('archived'),
      reports: await manager.countBy(QuestionReport, { course: id, resolved: false }),
    };
    return { id, isOpen, ...settings, version: versionOfCourse(course), counts };
  }
}

/** Gives the version of a course's settings. An edit of a question does not change it. */
function versionOfCourse({ identity, isOpen, settings }: CourseRow): number {
  return versionOf({ identity, isOpen, settings });
}

export function idTaken(thing: string, field: string): ApiError {
  return new ApiError(HttpStatus.CONFLICT, 'id_taken', `Another ${thing} has that id.`, field);
}

export function noRoom(message: string): ApiError {
  return new ApiError(HttpStatus.CONFLICT, 'no_room', message);
}
